"""`unawares show`, `rules`, `bestiary` and `schema`."""

import json
import sys
from collections.abc import Sequence

import click

from unawares import api
from unawares.cli import common
from unawares.errors import UnawaresError
from unawares.model.bestiary import Bestiary, source_text
from unawares.model.encounter import Encounter
from unawares.model.rules import HouseRule
from unawares.model.strangers import strangers
from unawares.readers.encounters import for_keeping
from unawares.readers.files import Files
from unawares.readers.rules import read_rules
from unawares.report.document import Block, Bullets, Heading, Paragraph
from unawares.rulesets import registry
from unawares.rulesets.choosing import choose, ruleset_of
from unawares.words import quote


@click.command()
@common.who_argument
@common.rules_option
@common.set_option
@common.bestiary_option
@common.format_option("yaml", "json", "text")
def show(
    who: Sequence[str], rules: str | None, settings: Sequence[str], bestiary: str | None, form: str
) -> None:
    """Print what was understood, as a file to keep.

    WHO is an encounter file, two sides, or one side alone. The YAML reads back the same.

    \b
    Examples:
      unawares show "Aldo: elf ranger dex 17, 3 fighters" > party.yaml
      unawares show sheets/ "6 orcs" --rules gurps
    """
    from unawares.report.files import as_yaml, file_data

    own = api.own_creatures(bestiary)
    found = api.understand(
        *common.sources(who),
        rules=rules,
        settings=common.pairs(settings),
        creatures=own,
        files=True,
    )
    found = for_keeping(found, own)
    if isinstance(found, Encounter):
        choose(found)  # so that what is kept can be used
    if form == "json":
        common.print_json(file_data(found))
    else:
        # A file to keep is UTF-8, whatever the terminal is.
        text = as_yaml(file_data(found))
        click.echo(text if sys.stdout.isatty() else text.encode(), nl=False)
    sides = found.sides if isinstance(found, Encounter) else [found]
    figures = (figure for side in sides for figure in side.figures)
    common.print_notes(strangers(figures, Bestiary(found.creatures)))


@click.command()
@click.argument("name", required=False, shell_complete=common.complete_rules)
@common.format_option("text", "json", "markdown")
def rules(name: str | None, form: str) -> None:
    """List the rulesets, or explain one.

    NAME is a ruleset or a house-rule file.

    \b
    Examples:
      unawares rules
      unawares rules add1e-revised
    """
    from unawares.report import reference

    if name is None:
        rulesets, faults = registry.available()
        common.print_notes(faults)
        if form == "json":
            common.print_json({"rulesets": [*map(reference.ruleset_data, rulesets)]})
        else:
            hint = Paragraph("For a procedure, options and rulings: unawares rules NAME")
            common.print_document([reference.rulesets_grid(rulesets), hint], form)
        return
    named = read_rules(name, Files(allowed=True))
    ruleset = ruleset_of(named)
    house = named if isinstance(named, HouseRule) else None
    if form == "json":
        common.print_json(
            {**reference.ruleset_data(ruleset), "house_rule": house and house.to_data()}
        )
        return
    blocks: list[Block] = reference.ruleset_document(ruleset)
    if house:
        changes = [f"{o}: {reference.option_text(value)}" for o, value in house.options.items()]
        blocks += [Heading(f"Changed by {house.name}"), Bullets(changes or ["nothing"])]
    common.print_document(blocks, form)


@click.command()
@click.argument("word", nargs=-1)
@common.bestiary_option
@common.format_option("text", "json", "markdown")
def bestiary(word: Sequence[str], bestiary: str | None, form: str) -> None:
    """Search the kinds that are known by name.

    WORD is part of a name, or a trait.

    \b
    Examples:
      unawares bestiary
      unawares bestiary bugbear
      unawares bestiary undead
    """
    from unawares.report import reference

    known, typed = Bestiary(api.own_creatures(bestiary)), " ".join(word)
    found, named = known.search(typed), known.find(typed)
    if not found:
        raise UnawaresError(
            f"no kind matches {quote(typed)}. The nearest is {quote(known.nearest(typed))}."
        )
    if form == "json":
        entries = [
            creature.to_data()
            | {"sources": {p: source_text(s) for p, s in creature.sources.items()}}
            for creature in found
        ]
        common.print_json({"creatures": entries})
        return
    detailed = named or (found[0] if len(found) == 1 else None)
    blocks = reference.creature_document(detailed) if detailed else []
    if others := [creature for creature in found if creature is not detailed]:
        blocks += [*[Heading("Also")] * bool(detailed), reference.bestiary_grid(others)]
    common.print_document(blocks, form)


@click.command()
@click.argument(
    "kind",
    default="encounter",
    type=click.Choice(["encounter", "roster", "house-rule", "creatures"]),
)
def schema(kind: str) -> None:
    """Print the JSON Schema of a kind of file, for editors.

    \b
    Examples:
      unawares schema > encounter.schema.json
      unawares schema roster
    """
    from unawares.readers.schema import json_schema

    click.echo(json.dumps(json_schema(kind), indent=2))
