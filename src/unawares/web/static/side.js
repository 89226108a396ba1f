// One side's figures: those in its text, and those that came from files or have been edited.

import { isUsed, known, problemsAt, understood } from "./answers.js";
import { typingBox } from "./complete.js";
import { $, button, h, list, quiet, row } from "./dom.js";
import { errors, fields, fieldsFor } from "./fields.js";
import { filePicker } from "./files.js";
import { change, now } from "./history.js";
import { editedRules, isThere, put, sideOf, takeSideKeys, without } from "./state.js";
import { show, tell, view } from "./view.js";

const MOST_SHOWN = 40;

// To change a figure that was typed, the text becomes figures of the side's own.
function takeText(state, index, data) {
  const side = sideOf(state, index);
  takeSideKeys(state, index, data);
  side.figures.push(...data.figures.slice(side.figures.length));
  delete side.text;
}

function editor(index, place, figure, ownFigures) {
  function owner(state, key) {
    const found = ownFigures(state)[place];
    // What is typed here wins under these rules too, and settles any doubt of how it was read.
    delete found.by_rules?.[editedRules(state).base]?.[key];
    delete found.warnings;
    if (key === "level") delete found.levels;
    if (key === "levels") delete found.level;
    return found;
  }
  const one = fieldsFor("figure", figure, owner, ["sides", index, "figures", place]);
  const keys = Object.keys(known().fields.figure).filter((key) => key !== "absent" && key !== "traits");
  return h("div", { class: "editor" },
    fields([...keys, "traits", "absent"].map((key) => one(key, { always: key === "levels" && isUsed("level") }))),
    button("Done", () => (show({ editing: null }), $(`edit-${place}`).focus())));
}

export function figuresEditor(index) {
  const side = sideOf(now(), index);
  const { data, fresh } = understood();
  const read = isThere(side) ? data?.sides[index] : null;
  const figures = [...side.figures, ...(side.text?.trim() && read ? read.data.figures.slice(side.figures.length) : [])];
  const whom = ["the party", "the foes"][index];

  function figureRow(figure, place) {
    const isTyped = place >= side.figures.length;
    const ownFigures = (state) => (isTyped && takeText(state, index, read.data), sideOf(state, index).figures);
    const { title = String(figure.name ?? figure.is ?? "Figure"), summary = "" } = read?.figures[place] ?? {};
    const open = view.editing === place;
    function remove() {
      view.editing = null;
      change(`removing ${title}`, (state) => ownFigures(state).splice(place, 1));
      tell(`${title} removed.`);
    }
    return h("li", { inert: isTyped && !fresh, class: figure.absent ? "absent" : "" },
      row(h("p", {}, h("b", {}, title), " ", h("small", {}, summary)),
        quiet("Edit", () => show({ editing: open ? null : place }), { id: `edit-${place}`, "aria-label": `Edit ${title}`, "aria-expanded": open }),
        quiet("×", remove, { "aria-label": `Remove ${title}` })),
      open && known() && editor(index, place, without(figure, "from"), ownFigures));
  }
  function add() {
    change("adding a figure", (state) => sideOf(state, index).figures.push({ name: "New figure" }));
    show({ editing: side.figures.length, showAll: true });
    $(`figure-${index}-${side.figures.length}-name`)?.select();
  }
  function type(text, run) {
    view.editing = null;
    change(`typing ${whom}`, (state) => put(sideOf(state, index), "text", text), run);
  }
  const shown = view.showAll ? figures : figures.slice(0, MOST_SHOWN);
  const id = `text-${index}`;
  const example = ["Aldo: elf ranger dex 17\nBea: thief 3, leather\n3 fighters in chain", "6 bugbears"][index];
  return [
    h("label", { for: id, class: "caption" }, `Type ${whom}, paste them, or drop files here`),
    typingBox(id, side.text ?? "", type, { most: 12, autofocus: !isThere(side), placeholder: side.figures.length ? "Type any more here" : example, "aria-describedby": "side-problems" }),
    errors(problemsAt("sides", index, "figures").filter(({ path }) => path[3] !== view.editing || path.length < 5).map(({ text }) => text), "side-problems"),
    list(read?.warnings, "warnings"),
    h("ul", { class: "figures" }, shown.map(figureRow),
      shown.length < figures.length && h("li", {}, quiet(`Show all ${figures.length}`, () => show({ showAll: true })))),
    row(quiet("Add a figure", add), filePicker("side-files", "Add from files", index)),
  ];
}
