// Carries questions to Python in a worker. The site has this in place of the server's transport.

import { install, takeNewVersion } from "./install.js";
import { Pool } from "./pool.js";

// The download's share of the progress bar. Starting Python has the rest.
const DOWNLOAD = 0.6;

/** @type {typeof import("../../static/transport.js").connect} */
export function connect(report) {
  const starting = (/** @type {number} */ done) =>
    report({ done: DOWNLOAD + (1 - DOWNLOAD) * done, ready: done === 1, text: done === 1 ? "" : "Starting the rules…" });
  const downloading = (/** @type {number} */ done) =>
    report({ done: DOWNLOAD * done, ready: false, text: "Downloading the rules, once only…" });

  const current = takeNewVersion();
  const pool = new Pool(starting, (text) => report({ done: 0, ready: false, text }));
  current.then(() => install(downloading)).then(() => pool.open());

  return async ({ name, body, fileName }, signal) => {
    await current;
    if (name === "start") return { ok: true, data: await start() };
    return pool.ask({ path: `/page/${name}`, body: new Blob([body ?? ""]), name: fileName ?? "" }, signal);
  };
}

async function start() {
  try {
    return await (await fetch("start.json")).json();
  } catch {
    throw new Error("The page could not be loaded. Check the connection, and reload.");
  }
}
