"""`unawares odds`, `compare` and `sweep`."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import monotonic
from typing import Any

import click

from unawares import api
from unawares.cli import common
from unawares.errors import UnawaresError
from unawares.model.odds import Comparison, Odds, Sweep
from unawares.words import quote

_FORMATS = ("text", "json", "markdown", "csv")
_PATIENCE = 0.5  # seconds before a sweep shows its progress


def _chart_path(typed: str | None) -> Path | None:
    """Checked before the work starts."""
    if typed is None:
        return None
    path = Path(os.path.expanduser(typed))  # noqa: PTH111 (never raises)
    if path.suffix.lower() not in (".png", ".svg"):
        raise UnawaresError(f"a chart is a .png or an .svg, but {quote(typed)} is neither.")
    if not os.path.isdir(path.parent):  # noqa: PTH112 (never raises)
        raise UnawaresError(
            f"there is no folder {quote(path.parent)} for the chart. Make it first."
        )
    return path


def _save_chart(result: Odds | Comparison | Sweep, path: Path) -> None:
    from unawares.report.charts.drawing import chart

    data = chart(result, path.suffix.lower()[1:])
    # Written beside it and then moved, so that a failure leaves any old chart whole.
    draft = path.with_name(f".unawares-{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        if os.path.lexists(draft):
            draft.unlink()
        raise UnawaresError(f"{quote(path)} cannot be written: {error.strerror}.") from None


def _give(result: Odds | Comparison | Sweep, form: str, exact: bool, chart: Path | None) -> None:
    from unawares.report.views import views_of

    if chart:
        _save_chart(result, chart)
    views = views_of(result)
    if form == "json":
        common.print_json(views.data(result, exact), long=exact and isinstance(result, Odds))
    elif form == "csv":
        click.echo(views.csv(result, exact), nl=False)
        common.print_notes(views.notes(result))
    else:
        common.print_document(views.document(result, exact), form)


def _result_options(command: common.F) -> common.F:
    chart = common.single("--chart", metavar="FILE.png|svg", help="Also draw a chart.")
    shared = (common.set_option, common.bestiary_option, common.format_option(*_FORMATS))
    for option in reversed((common.who_argument, *shared, common.exact_option, chart)):
        command = option(command)
    return command


@click.command()
@common.rules_option
@_result_options
def odds(form: str, exact: bool, chart: str | None, **encounter: Any) -> None:
    """Give the exact odds of an encounter.

    WHO is an encounter file, or two sides, the party first.

    \b
    Examples:
      unawares odds "elf ranger dex 17, 3 fighters" "6 bugbears"
      unawares odds "paladin ac 2 hp 40" "greenhag invisible" --chart hag.png
      unawares odds camp.yaml --format json --exact
    """
    path = _chart_path(chart)
    _give(api.odds(common.encounter_from(**encounter)), form, exact, path)


@click.command()
@click.option(
    "--rules",
    multiple=True,
    metavar="A,B,C",
    shell_complete=common.complete_rules,
    help="Rulesets or house-rule files. Otherwise every ruleset.",
)
@_result_options
def compare(
    rules: Sequence[str], form: str, exact: bool, chart: str | None, **encounter: Any
) -> None:
    """Set the odds under several rulesets side by side.

    \b
    Examples:
      unawares compare "4 fighters" "greenhag invisible"
      unawares compare hag.yaml --rules add1e,add1e-revised,our-table.yaml
    """
    path = _chart_path(chart)
    if any(name.lower() == "rules" for name, _ in common.pairs(encounter["settings"])):
        raise UnawaresError("name the rulesets to compare with --rules A,B, not with --set.")
    names = [name.strip() for each in rules for name in each.split(",") if name.strip()]
    loaded = common.encounter_from(rules=names[0] if names else None, **encounter)
    _give(api.compare(loaded, names if rules else None), form, exact, path)


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None] | None]:
    started, bars = monotonic(), list[Any]()

    def advance(done: int, total: int) -> None:
        if not bars and monotonic() - started > _PATIENCE:
            bar: Any = click.progressbar(length=total, label="Sweeping", file=sys.stderr)
            bars.append(stack.enter_context(bar))
        for bar in bars:
            bar.update(done - bar.pos)

    with ExitStack() as stack:
        yield advance if sys.stderr.isatty() else None


@click.command()
@click.option(
    "--vary",
    multiple=True,
    required=True,
    metavar="NAME=3..18|a,b",
    help="An option or key, named as for --set, with its values. Repeatable.",
)
@common.single("--show", metavar="PATH", help="The figure to give, by its path in the JSON.")
@common.single("--target", metavar="10%", help="Order the results by nearness to this.")
@common.rules_option
@_result_options
def sweep(
    vary: Sequence[str],
    show: str | None,
    target: str | None,
    form: str,
    exact: bool,
    chart: str | None,
    **encounter: Any,
) -> None:
    """Give the odds over every combination of some values.

    \b
    Examples:
      unawares sweep hag.yaml --vary cap=1..6 --show foes.stakes.mean_damage
      unawares sweep delvers.yaml --vary total_margin=5..14 \\
          --show foes.surprise.total --target 10%
    """
    path, named = _chart_path(chart), common.pairs(vary, "--vary")
    if len(dict(named)) < len(named):
        raise UnawaresError("a name is varied twice. Put all its values in one --vary.")
    if path and len(named) > 2:
        raise UnawaresError("a chart can show two varied names at most. Fix the others with --set.")
    loaded = common.encounter_from(**encounter)
    with _progress() as progress:
        result = api.sweep(loaded, dict(named), show=show, target=target, progress=progress)
    _give(result, form, exact, path)
