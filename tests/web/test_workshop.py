"""The Workshop screen: odds, comparisons, sweeps and house rules."""

import re

import pytest
import yaml
from page_steps import (
    choose,
    downloaded,
    drop,
    example,
    give,
    press,
    roll,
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


def compared(page):
    return page.locator("#compared tbody th b").all_text_contents()


def test_the_examples_have_the_articles_odds(either):
    press(either, "Workshop")
    for name, odds in {
        "The greenhag": r"95\.0%.*38.*71\.25",
        "A hero meets orcs": r"33\.3%",
        "Troglodytes": r"70\.0%",
        "Delvers and brutes": r"91\.7%",
    }.items():
        example(either, name)
        expect(either.locator("#odds-result")).to_contain_text(re.compile(odds))


def test_compare_starts_with_the_family_and_a_row_can_be_read_on_a_phone(either, tmp_path):
    example(either, "The greenhag")
    tab(either, "Compare")
    assert "bx" in compared(either) and "gurps" not in compared(either)
    expect(either.locator("#compared thead")).to_contain_text("Damage")
    assert either.evaluate("document.documentElement.scrollWidth") == 390
    chart = either.locator("#chart")
    assert (
        chart.evaluate("image => image.decode().then(() => image.naturalWidth - image.width)") < 8
    )
    assert downloaded(either, "Download PNG", tmp_path).read_bytes().startswith(b"\x89PNG")
    unfold(either, "choosing")
    either.get_by_label("gurps", exact=True).check()
    expect(either.locator("#compared thead")).to_contain_text("Totally")


def test_a_sweep_finds_the_margin_for_a_wanted_chance(either):
    give(either, "Ann: leader", "Bob: leader", "gurps-margins")
    tab(either, "Sweep")
    either.get_by_label("Dial", exact=True).select_option("total_margin")
    either.get_by_label("Watch").select_option("foes.surprise.total")
    either.get_by_label("Target").fill("10%")
    # One d6 beats another by 4 or more in 3 of 36.
    expect(either.locator("#nearest")).to_have_text("Nearest to 10.0%: Total margin 4, at 8.3%.")
    either.get_by_label("Second dial").select_option("party.modifier")
    either.get_by_label("Its values").fill("0,1")
    settle(either)
    expect(either.locator("#sweep-result tbody tr", has_text=re.compile("^518.3%"))).to_be_visible()
    either.get_by_label("Its values").fill("x")
    expect(either.locator("#panel .error")).to_contain_text("'x'")


def test_a_house_rule_is_renamed_and_changed_in_place_and_its_party_follows(page, tmp_path):
    give(page, "Aldo: fighter", "orc")
    save_rule(page, "Ours", Cap="3")
    expect(page.get_by_label("Cap", exact=True)).to_have_value("3")
    type_party(page, "Aldo: fighter", save_as="Tuesday")
    save_rule(page, "Theirs", Cap="2")
    assert rule_names(page) == ["Theirs"]
    choose(page, "bx")
    press(page, "Saved", "Use Tuesday")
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


def test_downloads_are_what_the_command_line_and_the_page_read(either, tmp_path):
    example(either, "The greenhag")
    either.click("#party")
    press(either, "Save party")
    party = downloaded(either, "Download My party", tmp_path)
    assert as_json("show", party)["figures"][0]["hp"] == 70
    press(either, "Close", "Saved")
    path = downloaded(either, "Download this encounter", tmp_path)
    assert as_json("odds", path, "--exact")["sides"][1]["stakes"]["worst"]["mean_damage"] == "285/4"
    first = yaml.safe_load(path.read_text())
    press(either, "Start afresh", "Saved")
    either.set_input_files("#files", path)
    expect(either.locator("#status")).to_contain_text("Read encounter.yaml")
    assert (
        yaml.safe_load(downloaded(either, "Download this encounter", tmp_path).read_text()) == first
    )
    press(either, "Close")
    assert roll(either)
