// Builds the page from nodes, never from HTML, so that a name is always only text.

/** @returns {any} */
export const $ = (id) => document.getElementById(id);

const HANDLERS = ["onclick", "oninput", "onchange", "onkeydown", "onsubmit", "onblur", "onmousedown", "onclose"];
const LIVE = ["value", "checked"];

// What is left out leaves a comment, so that its neighbours keep their places in `patch`.
const asNode = (child) => (child || child === 0 ? child : document.createComment(""));

/** @returns {any} */
export function h(tag, props = {}, ...children) {
  const node = document.createElement(tag);
  node.append(...children.flat(Infinity).map(asNode));
  for (const [name, value] of Object.entries(props)) {
    if (HANDLERS.includes(name) || LIVE.includes(name)) node[name] = value;
    else if (name.startsWith("aria-") && typeof value === "boolean") node.setAttribute(name, String(value));
    else if (value || value === 0 || name === "alt") node.setAttribute(name, value === true ? "" : value);
  }
  return node;
}

// Makes `old` like `fresh` in place, which keeps the focus, the caret and what is folded.
export function patch(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) return old.replaceWith(fresh);
  if (!old.attributes) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  // Read first, since a menu's value goes with its children.
  const live = fresh.matches("input:not([data-own]), select, textarea") ? LIVE.map((name) => [name, fresh[name]]) : [];
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) old[name] = fresh[name];
  const [was, children] = [[...old.childNodes], [...fresh.childNodes]];
  children.forEach((child, i) => (was[i] ? patch(was[i], child) : old.append(child)));
  was.slice(children.length).forEach((child) => child.remove());
  for (const [name, value] of live) if (old[name] !== value) old[name] = value;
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
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}
