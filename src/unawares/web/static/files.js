// Files that are dropped or picked (rosters, sheets, encounters, rules, creatures), and downloads.

import { askOnce, said } from "./answers.js";
import { $, download, h, quiet } from "./dom.js";
import { change } from "./history.js";
import { read } from "./server.js";
import { freeName, idOf, isThere, nextEncounter, partyIsLent, same, savedRules, sideOf, takeCreatures, takeSideKeys, useRules, visit, without } from "./state.js";
import { tell, view } from "./view.js";

// A roster takes the place of what came from the same file, and of figures of the same names.
function addRoster(state, index, { rules, options, creatures, name, ...roster }, from) {
  if (!index && partyIsLent(state)) Object.assign(state, { party: { figures: [] }, lent: null });
  if (state.settled && index) nextEncounter(state);
  const side = sideOf(state, index);
  const names = new Set(roster.figures.map((figure) => figure.name).filter(Boolean));
  takeSideKeys(state, index, without({ ...roster, name: isThere(side) ? null : name }, "format"));
  side.figures = [
    ...side.figures.filter((figure) => figure.from !== from && !names.has(figure.name)),
    ...roster.figures.map((figure) => ({ ...figure, from })),
  ];
  takeCreatures(state, creatures);
  if (rules || options) useRules(state, rules ?? savedRules(state), options);
  return rules ? ` Its rules, ${rules.name ?? rules.base ?? rules}, are now in use.` : "";
}

// A different rule of the same name is kept beside the saved one, never over it.
function addRules(state, rule) {
  const twin = state.houseRules.find((each) => each.name.startsWith(rule.name) && same(without(each, "name"), without(rule, "name")));
  const saved = twin ?? { ...rule, name: freeName(rule.name, state.houseRules) };
  if (!twin) state.houseRules.push(saved);
  state.rules = idOf(saved);
  delete state.drafts[state.rules];
  return ` It is saved as ${saved.name}, and in use.`;
}

async function open(files, index) {
  const [found, faults] = [/** @type {any[]} */ ([]), /** @type {string[]} */ ([])];
  for (const file of files) {
    try {
      // A dropped folder looks like a file until it is read.
      await file.slice(0, 1).arrayBuffer().catch(() => {
        throw new Error("this cannot be read. If it is a folder, drop the files that are in it.");
      });
      const { kind, data } = await read(file);
      if (kind === "roster" && index === undefined) throw new Error("this is a roster. Open the party or the foes, and add it there.");
      found.push({ kind, data, name: file.name });
    } catch (/** @type {any} */ error) {
      faults.push(error.message.includes(file.name) ? error.message : `${file.name}: ${error.message}`);
    }
  }
  let remarks = "";
  change("opening files", (state) => {
    for (const { kind, data, name } of found) {
      if (kind === "encounter") visit(state, { encounter: data });
      else if (kind === "creatures") takeCreatures(state, data);
      else remarks += kind === "roster" ? addRoster(state, index, data, name) : addRules(state, data);
    }
  });
  view.editing = null;
  const done = found.length ? [`Read ${found.map(({ name }) => name).join(", ")}.${remarks}`] : [];
  tell([...faults, ...done].join("\n"), { stays: faults.length > 0 });
}

export function filePicker(id, text, index) {
  function onchange({ target }) {
    open([...target.files], index);
    target.value = "";
  }
  return [quiet(text, () => $(id).click()), h("input", { id, type: "file", multiple: true, hidden: true, "data-own": true, onchange })];
}

// A roster goes to the side, marked `data-side`, on which it falls.
export function takeDrops() {
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (/** @type {any} */ event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const side = event.target.closest?.("[data-side]");
      (side ?? document.body).classList.toggle("dropping", type === "dragover");
      if (type === "drop") open([...event.dataTransfer.files], side ? Number(side.dataset.side) : undefined);
    });
  }
}

export async function downloadYaml(name, what) {
  try {
    download(`${name}.yaml`, (await askOnce("write", what)).yaml);
  } catch (error) {
    tell(`Nothing was downloaded. ${said(error)}`);
  }
}
