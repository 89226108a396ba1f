"""`unawares serve`."""

import click

from unawares.cli import common


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8206, help="8206 by default.")
@click.option(
    "--host",
    default="127.0.0.1",
    help="The address to listen on. 0.0.0.0 lets in a phone on the same network.",
)
@click.option("--open/--no-open", "browse", default=True, help="Whether to open a browser.")
@common.bestiary_option
def serve(port: int, host: str, browse: bool, bestiary: str | None) -> None:
    """Start the web page and the HTTP API.

    \b
    Examples:
      unawares serve
      unawares serve --host 0.0.0.0 --port 8000
    """
    from unawares.web import workers

    workers.prepare()
    from unawares.web.server import run

    run(host, port, bestiary, browse=browse)
