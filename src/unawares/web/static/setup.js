// The set-up that both screens share: the campaign, the scene and the encounter, each in a line.

import { askOnce, asked, described, isUsed, known, refusal, understood } from "./answers.js";
import { typingBox } from "./complete.js";
import { $, button, capital, grouped, h, list, option, quiet, row } from "./dom.js";
import { errors, tick } from "./fields.js";
import { change, now } from "./history.js";
import { clone, comeBack, editedRules, idOf, isThere, listed, nextEncounter, partyIsSaved, playIsCurrent, put, rulesAreChanged, same, toggled, useRules, without } from "./state.js";
import { openSheet, tell, view } from "./view.js";

const SIDES = ["party", "foes"];

export function chooseRules(id) {
  change("the choice of rules", (state) => (state.rules = id));
}

function rulesMenu() {
  const state = now();
  const houses = state.houseRules.map((rule) => ({ id: idOf(rule), title: rule.name, group: "House rules" }));
  const all = [...(known()?.rulesets ?? []).map((each) => ({ ...each, id: each.name })), ...houses];
  const title = ({ id, title }) => (id === state.rules && rulesAreChanged(state) ? `Changed: ${title}` : title);
  const loose = !all.some(({ id }) => id === state.rules);
  return h("select", { id: "rules", "aria-label": "Rules", value: loose ? "?" : state.rules, onchange: ({ target }) => chooseRules(target.value) },
    loose && h("option", { value: "?", disabled: true }, state.rules === null ? "Which game?" : editedRules(state).name ?? state.rules),
    grouped(all, (each) => option(each.id, title(each))));
}

function partyLine() {
  const state = now();
  const side = understood().data?.sides[0];
  const line = isThere(state.party) ? side?.line ?? state.party.text ?? "…" : "Who is in it? Type or load them";
  const name = state.savedAs ? `${state.savedAs}${partyIsSaved(state) ? "" : " (changed)"}` : state.party.name ?? "Party";
  return h("div", { "data-side": "0" },
    button([h("b", {}, name), " ", h("span", {}, line)], () => openSheet("party"), { id: "party", class: "line" }),
    isThere(state.party) && list(side?.figures.slice(0, 12).map(({ title, summary }) => [title, " ", h("small", {}, summary)]), "roster"));
}

function sceneLine() {
  const { place = "dungeon", terrain, max_distance, conditions } = now().scene;
  const words = [place, terrain, max_distance && `at most ${max_distance}`, ...listed(conditions)].filter(Boolean);
  return button(h("span", {}, capital(words.join(", "))), () => openSheet("scene"), { id: "scene", class: "line", "aria-description": "The scene" });
}

// Whether text in the box is other foes than those that were settled, and not a correction.
function areOthers(text, { text: old = "" }) {
  const words = (typed) => typed.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  const [before, after] = [words(old), words(text)];
  if (!before.length) return true;
  return view.screen === "table" ? !after.join(" ").startsWith(before.join(" ")) : !after.includes(before[0]);
}

function typeFoes(text, run) {
  const { settled, encounter } = now();
  const next = settled && areOthers(text, settled.foes);
  change(next ? "the next encounter" : "typing the foes", (state) => {
    if (next) nextEncounter(state);
    put(state.encounter.foes, "text", text);
  }, run);
  if (next && circumstances(encounter).length > circumstances(now().encounter).length) tell("A new encounter: what held for the last one is cleared.");
}

// All that is set for this encounter alone, in a few words each. `more` leaves out the toggles.
function circumstances({ party, foes, asleep, awake: _, ...own }, more = false) {
  const words = (data, whose) => Object.entries(without(data, "figures", "text", "notes", "warnings", more ? "ambush" : "")).flatMap(([key, value]) =>
    key === "conditions" ? listed(value).filter((word) => !more || word !== "door" || whose !== "party ").map((word) => whose + word)
      : key === "name" ? `“${value}”` : `${whose}${key.replaceAll("_", " ")}${value === true ? "" : ` ${value}`}`);
  return [...words(own, ""), ...words(party, "party "), ...words(foes, "foes "), ...(asleep === undefined || more ? [] : ["asleep"])];
}

function toggles() {
  const { scene, encounter } = now();
  const typed = understood().data?.sides.map((side) => side?.data) ?? [];
  const one = (key, name, said, edit, inWords = false) => {
    const unread = described() && !isUsed(key);
    const small = unread ? "not used" : said || (inWords ? "as typed" : "");
    return button([name, h("small", {}, small)], () => change(name.toLowerCase(), edit),
      { id: `toggle-${key}`, "aria-pressed": Boolean(said || inWords), disabled: !said && (unread || inWords), "data-repeats": true });
  };
  const has = (word) => understood().fresh && [typed[0]?.conditions, typed[1]?.opponents].flat().includes(word);
  const door = listed(encounter.party.conditions).includes("door");
  const ambusher = SIDES.findLast((side) => encounter[side].ambush);
  return h("div", { class: "toggles", role: "group", "aria-label": "Circumstances" },
    one("torchlit", "Torches", scene.torchlit && "lit", (state) => put(state.scene, "torchlit", !scene.torchlit || ""), has("torchlit")),
    one("door", "Door", door && "opened", ({ encounter: { party } }) => put(party, "conditions", toggled(party.conditions, "door", !door)), has("door")),
    one("asleep", "Asleep", SIDES[encounter.asleep], (state) => {
      put(state.encounter, "asleep", encounter.asleep === 1 ? "" : (encounter.asleep ?? -1) + 1);
      delete state.encounter.awake;
    }),
    one("ambush", "Ambush", ambusher && `by ${ambusher}`, (state) => {
      put(state.encounter.foes, "ambush", !ambusher || "");
      put(state.encounter.party, "ambush", ambusher === "foes" || "");
    }, understood().fresh && typed.some((side) => side?.ambush)),
    one("reaction", "Reaction", scene.reaction && "rolled", (state) => put(state.scene, "reaction", !scene.reaction || "")));
}

function watch() {
  const { asleep, awake } = now().encounter;
  const figures = understood().data?.sides[asleep]?.figures ?? [];
  const names = [...new Set([...figures.slice(0, 12).map(({ name }) => name), ...listed(awake)])];
  const set = (name) => (on) => change("who is awake", (state) => put(state.encounter, "awake", toggled(awake, name, on)));
  return names.length > 1 && h("fieldset", { class: "ticks strip" }, h("legend", {}, "Awake"), names.map((name) => tick(name, listed(awake).includes(name), set(name))));
}

export async function begin(finish) {
  const { rules, party, encounter } = now();
  if (rules === null) return (tell("Say which game you play first."), $("rules").focus());
  if (!isThere(party)) return (openSheet("party"), tell("Say who is in the party first."));
  if (!isThere(encounter.foes)) return (tell("Type what they meet first."), $("foes").focus());
  // Tried first, so that mending a slip of the pen is not taken for the next encounter.
  const request = asked();
  const { ready } = await askOnce("understand", request).catch((error) => (tell(error.message), {}));
  if (!ready || !same(request, asked())) return;
  const seed = crypto.getRandomValues(new Uint32Array(1))[0] % 10 ** 7;
  view.follow = true;
  change(finish ? "the roll" : "starting on your dice", (state) => Object.assign(state, {
    play: { seed, dice: [], counts: [], finish, ask_counts: true }, rolledOn: request, settled: clone(state.encounter),
  }));
}

function foesBox() {
  const state = now();
  const { foes } = state.encounter;
  const slot = understood();
  const ruled = view.screen === "table" && playIsCurrent(state);
  // What the text says of the foes is shown back too, so that no word seems to be ignored.
  const { opponents, distance, ...said } = (isThere(foes) && slot.data?.sides[1]?.data) || {};
  const party = { ...state.encounter.party, conditions: [...new Set([state.encounter.party.conditions, opponents].flatMap(listed))] };
  const set = circumstances({ distance, ...state.encounter, party, foes: { ...foes, ...(slot.fresh && said) } }, true);
  const line = isThere(foes) && slot.data?.sides[1]?.line;
  const submit = () => view.screen === "table" && !playIsCurrent(now()) && begin(true);
  return h("div", { "data-side": "1" },
    h("label", { for: "foes", class: "caption" }, "They meet"),
    h("div", { class: "meeting" },
      typingBox("foes", foes.text ?? "", typeFoes, { most: 3, submit, placeholder: "2d4 gnolls, or paste a stat block", "aria-describedby": "problems" }),
      button("More", () => openSheet("encounter"), { "aria-label": "More about this encounter" })),
    (set.length > 0 || (line && (!ruled || foes.figures.length > 0))) &&
      h("p", { id: "read-as", class: slot.fresh ? "" : "stale" }, line && ["Read as ", h("b", {}, line)], set.map((words, i) => (i || line ? ` · ${words}` : capital(words)))),
    errors(slot.data?.problems.map(({ text }) => text), "problems"),
    refusal(slot),
    !ruled && view.screen === "table" && list(slot.data?.warnings, "warnings", { id: "doubts" }));
}

function visiting() {
  const keep = () => change("keeping this as your game", (state) => Object.assign(state, { aside: null, lent: null }));
  return now().aside && h("div", { id: "visiting", class: "row" },
    h("p", {}, "Your game is put aside."),
    quiet("Go back", () => change("going back to your game", comeBack)), quiet("Stay here", keep));
}

export function setup(...below) {
  return h("section", { id: "setup", "aria-label": "Set-up" },
    visiting(),
    h("div", { class: "card campaign" }, partyLine(), h("div", { class: "pair" }, rulesMenu(), sceneLine())),
    h("div", { class: "card" }, foesBox(), toggles(), watch(), below));
}

// A first visit asks which game is played, and does not guess.
export function whichGame() {
  const { rulesets = [], houseRule = null } = known() ?? {};
  const groups = [...new Set(rulesets.map(({ group }) => group))];
  const choice = ({ name, title }) => button(title, () => chooseRules(name), { "data-rules": name });
  const useServers = () => change("the choice of rules", (state) => useRules(state, houseRule));
  return h("section", { id: "games", class: "card" },
    h("h2", {}, "Which game do you play?"),
    houseRule && row(button(`This server's own: ${houseRule.name}`, useServers, { class: "primary" })),
    groups.map((group) => [h("h3", {}, group), h("div", { class: "choices" }, rulesets.filter((each) => each.group === group).map(choice))]),
    row(quiet("Or look at an example", () => openSheet("library"))));
}
