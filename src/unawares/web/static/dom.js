// Builds the page from nodes, never from HTML, so that a name is always only text.

/** @returns {any} */
export const $ = (id) => document.getElementById(id);

const LIVE = ["value", "checked"];
const CONTROLS = ["input", "select", "textarea"];
const drawnWith = new WeakMap();

// A sketch of an element. The whole page is sketched at each keystroke, which nodes are too dear for.
/** @returns {any} */
export const h = (tag, props = {}, ...children) => ({ tag, props, children: children.flat(Infinity) });

// What is left out leaves a comment, so that its neighbours keep their places in `patch`.
const isShown = (child) => child || child === 0;
const nameOf = (sketch) => sketch?.tag ?? (isShown(sketch) ? "#text" : "#comment");

/** The node for a sketch or a text. @returns {any} */
export function made(sketch) {
  if (!sketch?.tag) return isShown(sketch) ? document.createTextNode(sketch) : document.createComment("");
  const node = document.createElement(sketch.tag);
  // From then on it is the user who folds it.
  node.toggleAttribute("open", Boolean(sketch.props.open));
  return fill(node, sketch);
}

function setProp(node, name, value) {
  const isText = ["alt", "value"].includes(name) ? value === "" : name.startsWith("aria-") && typeof value === "boolean";
  if (name.startsWith("on")) node[name] = value ?? null;
  else if (isText || isShown(value)) node.setAttribute(name, value === true && !isText ? "" : value);
  else node.removeAttribute(name);
}

function fill(node, { tag, props, children }) {
  // What is in a `data-own` box is the user's, and its `value` is only what it starts with.
  const [was, live] = [drawnWith.get(node) ?? {}, CONTROLS.includes(tag) && !props["data-own"] ? LIVE : []];
  drawnWith.set(node, props);
  for (const name in was) if (!(name in props)) setProp(node, name, null);
  for (const name in props) if (props[name] !== was[name] && name !== "open" && !live.includes(name)) setProp(node, name, props[name]);
  let next = node.firstChild;
  for (const child of children) {
    const old = next;
    next = old?.nextSibling;
    if (old) patch(old, child);
    else node.append(made(child));
  }
  while (next?.nextSibling) next.nextSibling.remove();
  next?.remove();
  // Last, since a menu's value goes with its children.
  for (const name of live) if (name in props && node[name] !== props[name]) node[name] = props[name];
  return node;
}

// Makes `old` like the sketch in place, which keeps the focus, the caret and what is folded.
export function patch(old, sketch) {
  if ((old.localName ?? old.nodeName) !== nameOf(sketch) || (old.id || "") !== (sketch?.props?.id || "")) old.replaceWith(made(sketch));
  else if (sketch?.tag) fill(old, sketch);
  else if (isShown(sketch) && old.data !== String(sketch)) old.data = sketch;
}

export const button = (label, onclick, props = {}) => h("button", { type: "button", onclick, ...props }, label);
export const quiet = (label, onclick, props = {}) => button(label, onclick, { class: "quiet", ...props });
export const row = (...children) => h("div", { class: "row" }, children);
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const list = (items, kind, props = {}) =>
  items?.length > 0 && h("ul", { class: kind, ...props }, items.map((item) => h("li", {}, item)));

export const fold = (id, summary, children, open = false) =>
  h("details", { id, open }, h("summary", {}, summary), children);

export const option = (value, text = value) => h("option", { value }, text);

// Options under headings, in the order in which each heading first comes.
export const grouped = (items, draw) =>
  [...new Set(items.map((item) => item.group))].map((label) =>
    h("optgroup", { label }, items.filter((item) => item.group === label).map(draw)));

export function download(name, content) {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  made(h("a", { href, download: name })).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}
