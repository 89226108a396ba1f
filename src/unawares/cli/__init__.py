"""The `unawares` command."""

import gc
from typing import Any

import click

from unawares.cli.common import prepare_streams
from unawares.cli.lookup import bestiary, rules, schema, show
from unawares.cli.odds import compare, odds, sweep
from unawares.cli.roll import roll
from unawares.cli.serve import serve
from unawares.errors import UnawaresError


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        prepare_streams()
        # Results are many small objects that live to the end; the collector only recounts them.
        gc.set_threshold(50_000)
        try:
            return super().invoke(ctx)
        except UnawaresError as error:
            for problem in error.problems:
                click.echo(f"Error: {problem}", err=True)
            ctx.exit(2)
        except BrokenPipeError:
            raise  # as with `| head`, which click ends quietly
        except OSError as error:
            raise click.ClickException(f"the result cannot be written: {error}.") from None


@click.group(
    cls=_Commands,
    commands=[roll, odds, compare, sweep, show, rules, bestiary, schema, serve],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="unawares", prog_name="unawares")
def main() -> None:
    """Who is surprised, for how long and how far off, in early D&D and GURPS.

    \b
    Examples:
      unawares roll "elf ranger dex 17, 3 fighters" "6 bugbears"
      unawares odds party.csv "greenhag invisible" --rules add1e-revised
      unawares serve

    \b
    For completion in bash (or zsh_source in zsh, fish_source in fish):
      eval "$(_UNAWARES_COMPLETE=bash_source unawares)"
    """
