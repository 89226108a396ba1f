// A box for figures in words, which offers names from the bestiary as they are typed.

import { known } from "./answers.js";
import { $, h } from "./dom.js";
import { typed } from "./fields.js";
import { now } from "./history.js";
import { redraw } from "./view.js";

const NONE = { id: "", typed: 0, names: /** @type {string[]} */ ([]), active: -1 };
let offer = NONE;

function offers({ id, value, selectionStart }) {
  const kinds = [...(known()?.kinds ?? []), ...now().creatures.map((kind) => String(kind.name))].map((kind) => kind.toLowerCase());
  const before = value.slice(0, selectionStart).slice(-80).toLowerCase();
  const words = before.match(/[a-z-]+(?: [a-z-]*)*$/)?.[0].split(" ").slice(-3) ?? [];
  // The longest run of words that starts a name wins: "giant sp" before "sp".
  for (let from = 0; from < words.length; from++) {
    const start = words.slice(from).join(" ");
    if (kinds.includes(start.trim())) break;
    const found = kinds.filter((kind) => ` ${kind}`.includes(` ${start}`));
    found.sort((a, b) => Number(b.startsWith(start)) - Number(a.startsWith(start)) || a.length - b.length);
    if (start.length > 2 && found.length) return { id, typed: start.length, names: found.slice(0, 5), active: -1 };
  }
  return NONE;
}

/** `set` takes the text and a run of keystrokes. With `submit`, Enter calls it. */
export function typingBox(id, text, set, { most, submit = /** @type {Function?} */ (null), ...props }) {
  const { names, active } = offer.id === id ? offer : NONE;
  const save = typed(id, text, set);
  function shut() {
    if (offer === NONE) return;
    offer = NONE;
    // Not at once, since a blur can come in the middle of a drawing.
    queueMicrotask(redraw);
  }
  function take(name) {
    const target = $(id);
    target.setRangeText(name, target.selectionStart - offer.typed, target.selectionStart, "end");
    offer = NONE;
    save({ target });
  }
  function oninput({ target, inputType }) {
    offer = inputType === "insertFromPaste" ? NONE : offers(target);
    save({ target });
  }
  function onkeydown(event) {
    const { key } = event;
    if (names.length && (key === "ArrowDown" || key === "ArrowUp")) {
      offer.active = (key === "ArrowDown" ? active + 1 : Math.max(active, 0) + names.length - 1) % names.length;
      redraw();
    } else if (active >= 0 && (key === "Enter" || key === "Tab")) take(names[active]);
    else if (key === "Enter" && submit && !event.shiftKey && !event.isComposing) (shut(), submit());
    else if (key === "Escape" && names.length) shut();
    else return ["Enter", "ArrowLeft", "ArrowRight", "Home"].includes(key) ? shut() : undefined;
    event.preventDefault();
  }
  // A pasted block is known by its heading.
  function onblur({ target }) {
    if (submit) target.scrollTop = 0;
    shut();
  }
  const lines = text.split("\n").reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / 30)), 0);
  return h("div", { class: "completing" },
    h("textarea", {
      id, value: text, oninput, onkeydown, onblur, onclick: shut, rows: Math.min(most, lines + (submit ? 0 : 1)),
      spellcheck: "false", autocapitalize: "off", autocomplete: "off", enterkeyhint: submit && "go",
      "aria-autocomplete": "list", "aria-controls": `${id}-offers`, "aria-activedescendant": active >= 0 && `${id}-offer-${active}` || null, ...props,
    }),
    h("ul", { role: "listbox", id: `${id}-offers`, "aria-label": "Known kinds", hidden: !names.length }, names.map((name, i) =>
      h("li", { role: "option", id: `${id}-offer-${i}`, "aria-selected": i === active, onmousedown: (event) => (event.preventDefault(), take(name)) }, name))));
}
