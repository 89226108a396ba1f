// The sheets that open over either screen. Each holds what one owner keeps.

import { asked, known } from "./answers.js";
import { $, button, fold, h, quiet, row } from "./dom.js";
import { fields, fieldsFor } from "./fields.js";
import { downloadYaml, filePicker } from "./files.js";
import { change, now } from "./history.js";
import { deleteRule } from "./house.js";
import { link } from "./link.js";
import { chooseRules } from "./setup.js";
import { figuresEditor } from "./side.js";
import { freeName, idOf, isThere, partyIsSaved, partyRecord, rulesOfParty, savedParty, sideData, standingOf, startAfresh, useParty, visit, without } from "./state.js";
import { bin } from "./storage.js";
import { copy, openSheet, tell, view } from "./view.js";

const lead = (text) => h("p", { class: "lead" }, text);
const item = (name, about, ...actions) => h("li", {}, row(h("p", {}, h("b", {}, name), " ", h("small", {}, about)), actions));
const items = (drawn, none) => (drawn.length ? h("ul", { class: "figures" }, drawn) : lead(none));

function saveParty(over) {
  if (!isThere(now().party)) return tell("The party has no figures yet.");
  const typed = $("party-name").value.trim() || "My party";
  change("saving the party", (state) => {
    const place = over ? state.parties.findIndex(({ name }) => name === state.savedAs) : -1;
    const name = freeName(typed, state.parties.filter((_, i) => i !== place));
    state.parties.splice(place < 0 ? Infinity : place, 1, partyRecord(state, name));
    state.savedAs = name;
  });
  $("party-name").value = now().savedAs;
  tell(`Saved as ${now().savedAs}. Playing does not change it until you save again.`);
}

function savedParties() {
  const state = now();
  return items(state.parties.map((party) => {
    const { name, side, creatures, draft } = party;
    const rules = draft ?? rulesOfParty(state, party);
    const use = () => (change(`bringing in ${name}`, (next) => useParty(next, party)), openSheet(null));
    const remove = () => (change(`deleting ${name}`, (next) => {
      next.parties = next.parties.filter((each) => each.name !== name);
      for (const table of [next, next.aside]) if (table?.savedAs === name) table.savedAs = null;
    }), tell(`${name} deleted.`));
    return item(name, rules?.name ?? rules?.base ?? rules,
      quiet("Use", use, { "aria-label": `Use ${name}` }),
      quiet("Download", () => downloadYaml(name, { roster: without({ ...sideData(side), rules, creatures }) }), { "aria-label": `Download ${name}` }),
      quiet("×", remove, { "aria-label": `Delete ${name}` }));
  }), "None is saved yet.");
}

function party() {
  const state = now();
  const saved = savedParty(state);
  const onsubmit = (event) => (event.preventDefault(), saveParty(Boolean(saved)));
  return [
    lead("The party and its rules last from one encounter to the next."),
    figuresEditor(0),
    h("form", { class: "row saving", onsubmit },
      h("div", { class: "field" }, h("label", { for: "party-name" }, "Name to save it under"),
        h("input", { id: "party-name", "data-own": true, value: saved?.name ?? "", placeholder: "My party", maxlength: 60, autocomplete: "off" })),
      h("button", { class: partyIsSaved(state) ? "" : "primary" }, saved ? "Save changes" : "Save party"),
      saved && button("Save as another", () => saveParty(false))),
    known() && fields(fieldsFor("side", state.party, (next) => next.party, ["sides", 0])("name", { label: "Called in rulings", usual: "Party" })),
    state.parties.length > 0 && [h("h3", {}, "Saved parties"), savedParties()],
  ];
}

function scene() {
  const one = fieldsFor("encounter", now().scene, (state) => state.scene, []);
  return [
    lead("The place and the light hold until you change them. So do Torches and Reaction."),
    fields(one("place", { usual: "dungeon", always: true }), one("terrain", { usual: "open" }), one("max_distance", { usual: "any distance" }),
      one("conditions", { label: "Light and weather", choices: known().scenery })),
  ];
}

function standing(index) {
  const path = ["sides", index];
  const one = fieldsFor("side", standingOf(now(), index), (state) => standingOf(state, index), path);
  const choices = known().fields.side.conditions.choices.filter((word) => index || word !== "torchlit");
  return fields(index > 0 && one("name", { label: "Called", usual: "Foes" }), one("modifier", { usual: 0 }), one("range_choice", { usual: 1 }),
    !index && one("manner", { usual: "indifferent" }), h("div", { class: "row wide" }, one("aware"), one("ambush")), one("conditions", { choices }));
}

function encounter() {
  const one = fieldsFor("encounter", now().encounter, (state) => state.encounter, []);
  return [
    lead("All of this is cleared for the next encounter."),
    fields(one("name", { label: "Title" }), one("distance", { usual: "rolled" }), one("reaction_modifier", { usual: 0, always: now().scene.reaction })),
    h("section", { "aria-label": "The foes" }, h("h3", {}, "The foes"), figuresEditor(1), standing(1)),
    h("section", { "aria-label": "The party, this time", "data-side": "0" }, h("h3", {}, "The party, this time"), standing(0)),
  ];
}

function library() {
  const state = now();
  const rule = (each) => item(each.name, each.base && `on ${each.base}`,
    quiet("Use", () => (chooseRules(idOf(each)), openSheet(null)), { "aria-label": `Use ${each.name}` }),
    quiet("Download", () => downloadYaml(each.name, { rules: each }), { "aria-label": `Download ${each.name}` }),
    quiet("×", () => deleteRule(each), { "aria-label": `Delete ${each.name}` }));
  const binned = ({ shelf, item: old }) => item(old.name, shelf === "parties" ? `party: ${old.side.text?.slice(0, 60) ?? `${old.side.figures.length} figures`}` : "house rule",
    quiet("Restore", () => change(`restoring ${old.name}`, (next) => next[shelf].push({ ...old, name: freeName(old.name, next[shelf]) })), { "aria-label": `Restore ${old.name}` }));
  const example = (each) => button(each.name, () => (change(`opening ${each.name}`, (next) => visit(next, { encounter: each })), openSheet(null)));
  const afresh = () => (change("starting afresh", startAfresh), openSheet(null));
  return [
    h("h3", {}, "This encounter"),
    row(button("Copy link", () => copy(link(), "The link")),
      button("Download", () => downloadYaml("encounter", asked()), { "aria-label": "Download this encounter" }),
      button("Start afresh", afresh)),
    row(filePicker("files", "Open an encounter, rules or creatures from a file")),
    h("h3", {}, "Parties"), savedParties(),
    h("h3", {}, "House rules"), items(state.houseRules.map(rule), "None is saved yet. Make one in the Workshop."),
    state.creatures.length > 0 && [h("h3", {}, "Your creatures"), items(state.creatures.map(({ name }) =>
      item(name, "", quiet("×", () => change(`removing ${name}`, (next) => (next.creatures = next.creatures.filter((kind) => kind.name !== name))), { "aria-label": `Remove ${name}` }))))],
    bin().length > 0 && fold("bin", "Deleted, replaced or undone", items(bin().map(binned))),
    h("h3", {}, "Examples"), h("div", { class: "choices" }, known().examples.map(example)),
  ];
}

const copying = () => [
  h("label", { for: "copying" }, "The browser would not copy this by itself, so it is selected for you."),
  h("textarea", { id: "copying", rows: 8, readonly: true, value: view.copying }),
];

export const SHEETS = {
  party: { title: "The party", draw: party, side: "0" },
  scene: { title: "The scene", draw: scene },
  encounter: { title: "This encounter", draw: encounter, side: "1" },
  library: { title: "Library", draw: library },
  copy: { title: "Text to copy", draw: copying },
};
