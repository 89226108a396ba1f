"""The Workshop screen: odds, comparisons, sweeps and house rules."""

import re

import pytest
from page_steps import (
    choose,
    compared,
    downloaded,
    drop,
    give,
    press,
    save_rule,
    set_option,
    settle,
    state,
    tab,
    type_party,
    unfold,
)
from playwright.sync_api import expect
from support import as_json


def rule_names(page):
    return [rule["name"] for rule in state(page)["houseRules"]]


def test_a_house_rule_is_renamed_and_changed_in_place_and_its_party_follows(page, tmp_path):
    give(page, "Aldo: fighter", "orc")
    save_rule(page, "Ours", Cap="3")
    expect(page.get_by_label("Cap", exact=True)).to_have_value("3")
    type_party(page, "Aldo: fighter", save_as="Tuesday")
    save_rule(page, "Theirs", Cap="2")
    assert rule_names(page) == ["Theirs"]
    choose(page, "bx")
    press(page, "Library", "Use Tuesday")
    expect(page.locator("#rules")).to_have_value("house:Theirs")
    path = downloaded(page, "Download these rules", tmp_path)
    odds = as_json("odds", "fighter always surprised", "orc, aware", "--rules", path)
    assert (odds["rules"], max(odds["sides"][0]["figures"][0]["lost"])) == ("Theirs", "2")


def test_a_deleted_rule_is_no_longer_used_or_compared(page):
    give(page, "fighter", "orc")
    save_rule(page, "Ours", Cap="3")
    tab(page, "Compare")
    assert "Ours" in compared(page)
    press(page, "Delete this house rule")
    page.reload()
    settle(page)
    expect(page.locator("#rules")).to_have_value("add1e")
    assert compared(page) and not any("Ours" in name for name in compared(page))


@pytest.mark.parametrize(
    ("rules", "name", "options", "why"),
    [
        ("gurps-margins", "Ours", {"Total_margin": "2"}, "margin"),
        ("add1e", "Ours", {"Cap": "x"}, "Cap: "),
        ("add1e", "ADD1E", {"Cap": "3"}, "is a ruleset's name"),
    ],
)
def test_a_rule_that_cannot_work_is_not_saved(page, rules, name, options, why):
    choose(page, rules)
    save_rule(page, name, **options)
    expect(page.locator("#not-saved")).to_contain_text(re.compile(f"Not saved.*{why}"))
    assert rule_names(page) == []


def test_one_rows_error_leaves_the_others(page):
    give(page, "fighter", "orc")
    set_option(page, "Cap", "x")
    tab(page, "Compare")
    expect(page.locator('[data-rules="add1e, unsaved changes"]')).to_contain_text("Cap: ")
    expect(page.locator('#compared [data-rules="add1e"]')).to_contain_text("33.3%")
    expect(page.locator("#results .empty")).to_have_count(0)


def test_no_two_rules_share_a_name(page):
    give(page, "fighter", "orc")
    save_rule(page, "Ours", Cap="3")
    choose(page, "add1e")
    save_rule(page, "Ours", Cap="4")
    expect(page.locator("#not-saved")).to_contain_text("already")
    for _ in range(2):
        drop(page, "header", "old.yaml", "{name: Ours, base: add1e, options: {cap: 1}}")
    drop(page, "header", "add1e.yaml", "{base: add1e, options: {cap: 2}}")
    assert rule_names(page) == ["Ours", "Ours (2)", "add1e (house rule)"]


def test_a_house_rule_is_made_from_parts(page, tmp_path):
    give(page, "fighter", "orc, aware", "bx")
    press(page, "Workshop")
    for name in ("changing", "parts", "slot-lost", "slot-distance", "slot-order"):
        unfold(page, name)
    page.fill("#part-lost-units", "1d4")
    page.select_option("#part-order", "none")
    page.fill("#part-distance-cases", "[{inches: 7")
    expect(page.locator("#part-distance-cases-error")).not_to_be_empty()
    page.fill("#part-distance-cases", "[{inches: 7}]")
    save_rule(page, "Ours")
    expect(page.locator("#part-distance-cases")).to_have_value("[{inches: 7}]")
    expect(page.get_by_label("Units", exact=True)).to_have_count(1)
    path = downloaded(page, "Download these rules", tmp_path)
    odds = as_json("odds", "fighter", "orc, aware", "--rules", path, "--exact")
    # Surprised 2 in 6, for 2½ rounds on average.
    assert odds["sides"][0]["figures"][0]["mean_lost"] == "5/6"
    assert (odds["distance_ft"], odds["sides"][0]["first"]) == ({"70": "1"}, "0")


def test_a_whole_ruleset_dropped_on_the_page_works_like_a_house_rule(page):
    give(page, "fighter", "orc")
    whole = "unit: beat\nparts: {surprise: {part: side die, base_chance: 5 in 6}, lost: units}"
    drop(page, "header", "own game.yaml", whole)
    expect(page.locator("#glance")).to_contain_text("83.3% Party")
    tab(page, "Compare")
    expect(page.locator('[data-rules="own game"]')).to_contain_text("in beats")
    for name in ("changing", "parts", "slot-surprise"):
        unfold(page, name)
    page.fill("#part-surprise-base_chance", "x")
    expect(page.locator("#part-surprise-base_chance-error")).to_contain_text("'x'")
    page.fill("#part-surprise-base_chance", "1 in 4")
    press(page, "Save changes")
    expect(page.locator('[data-rules="own game"]')).to_contain_text("25.0%")
    assert rule_names(page) == ["own game"]
