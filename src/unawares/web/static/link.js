// A link holds an encounter and its dice, in the fragment, which the browser sends to no server.

import { change, now } from "./history.js";
import { isEncounter, playIsCurrent, request, visit } from "./state.js";
import { show, tell } from "./view.js";

// Format 2 adds who sleeps, and counts from real dice.
const FORMAT = 2;

export function link() {
  const data = { format: FORMAT, ...request(now()), ...(playIsCurrent(now()) && now().play) };
  const code = btoa(Array.from(new TextEncoder().encode(JSON.stringify(data)), (byte) => String.fromCharCode(byte)).join(""));
  return `${location.origin}${location.pathname}#e=${code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function openLink() {
  if (!location.hash.startsWith("#e=")) return;
  const code = location.hash.slice(3).replaceAll("-", "+").replaceAll("_", "/");
  history.replaceState(null, "", location.pathname);
  try {
    const { format, ...shown } = JSON.parse(new TextDecoder().decode(Uint8Array.from(atob(code), (c) => c.charCodeAt(0))));
    if (format > FORMAT) return tell("That link is from a later release. Upgrade Unawares to open it.", { stays: true });
    if (!(format >= 1 && isEncounter(shown.encounter))) throw new TypeError("no encounter");
    change("opening a link", (state) => visit(state, shown));
    show({ screen: "table", sheet: null });
  } catch {
    tell("That link is damaged or cut short. Ask for it again.", { stays: true });
  }
}
