// A form field for any key, as Python describes it, with the problems that belong to it.

import { isUsed, known, problemsAt } from "./answers.js";
import { h, list, option } from "./dom.js";
import { change } from "./history.js";
import { isObject, listed, put, toggled } from "./state.js";

export const tick = (text, checked, set, props = {}) =>
  h("label", { class: "tick" }, h("input", { type: "checkbox", checked, onchange: ({ target }) => set(target.checked), ...props }), text);

// Adding to a text and cutting it are separate steps, so that undo brings back what was cleared.
export const typed = (id, before, set) => ({ target }) => set(target.value, `${id} ${target.value.length < before.length}`);

export const errors = (texts, id) => h("div", { id, "aria-live": "polite" }, list(texts, "errors"));

function asText(value) {
  if (isObject(value)) return Object.entries(value).map((pair) => pair.join(" ")).join(", ");
  return listed(value).join(", ");
}

// A table or a list as one line of YAML.
function flow(value) {
  if (Array.isArray(value)) return `[${value.map(flow).join(value.some(isObject) ? ",\n" : ", ")}]`;
  if (isObject(value)) return `{${Object.entries(value).map(([key, item]) => `${key}: ${flow(item)}`).join(", ")}}`;
  return typeof value === "string" && !/^\w[\w /-]*$/.test(value) ? JSON.stringify(value) : String(value);
}

// It starts from the usual value, since that is too long to type again.
function dataBox(spec, value, set, props) {
  const usual = spec.usual === "none" ? "" : flow(spec.usual);
  const text = typeof value === "string" ? value : value === undefined ? usual : flow(value);
  const oninput = typed(props.id, text, (to, run) => set(to === usual ? "" : to, run));
  return h("textarea", { ...props, value: text, oninput, rows: Math.min(14, Math.ceil(text.length / 36) + text.split("\n").length - 1) || 1, spellcheck: "false", autocapitalize: "off" });
}

function words(spec, { value, set }) {
  const offered = spec.choices.filter((word) => isUsed(word));
  const shown = [...new Set([...offered, ...listed(value)])];
  const one = (word) => tick(word, listed(value).includes(word), (on) => set(toggled(value, word, on)), { title: known().meanings[word] });
  return shown.length > 0 && h("fieldset", { class: "ticks wide" }, h("legend", {}, spec.label), shown.map(one));
}

/** `set` takes the new value, which is empty for the usual one, and a run of keystrokes. */
export function field(spec, { id, value, set, problems = /** @type {any[]} */ ([]), explain = false }) {
  if (spec.kind === "words") return words(spec, { value, set });
  const texts = problems.map((problem) => problem.message);
  const props = { id, "aria-describedby": `${id}-error ${id}-help`, "aria-invalid": texts.length > 0 };
  const after = [h("small", { id: `${id}-help`, class: explain ? "" : "hint" }, spec.help), errors(texts, `${id}-error`)];
  if (spec.kind === "flag") {
    const on = value === undefined ? Boolean(spec.usual) : ["true", "yes", "on"].includes(String(value));
    return h("div", { class: explain ? "flag wide" : "flag" }, tick(spec.label, on, (to) => set(to === Boolean(spec.usual) ? "" : to), props), after);
  }
  const [text, usual] = [asText(value), asText(spec.usual)];
  const choices = [...new Set([...listed(spec.choices).filter((word) => word !== usual), text])].filter(Boolean);
  const control = spec.kind === "data" ? dataBox(spec, value, set, props) : spec.kind === "choice"
    ? h("select", { ...props, value: text, onchange: ({ target }) => set(target.value) }, option("", usual || "not given"), choices.map((word) => option(word)))
    : h("input", { ...props, value: text, oninput: typed(id, text, set), placeholder: usual, autocomplete: "off", autocapitalize: "off" });
  return h("div", { class: spec.kind === "data" ? "field data" : explain || texts.length ? "field wide" : "field" }, h("label", { for: id }, spec.label), control, after);
}

/**
 * Fields for the keys of `shown`. `owner` finds the same object in a state that is being changed.
 * A key that the rules do not read has no field, unless it has a value or the caller insists.
 */
export function fieldsFor(record, shown, owner, path) {
  return (key, how = {}) => {
    const spec = { ...known().fields[record][key], ...how };
    const set = (value, run) => change(spec.label.toLowerCase(), (state) => put(owner(state, key), key, value), run);
    const id = [record, ...path.filter(Number.isInteger), key].join("-");
    return (spec.always || isUsed(key) || shown[key] !== undefined) && field(spec, { id, value: shown[key], set, problems: problemsAt(...path, key) });
  };
}

export const fields = (...children) => h("div", { class: "fields" }, children);
