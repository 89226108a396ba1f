// The one way in which the page asks Python anything. Every rule and wording comes from there.

import { connect } from "./transport.js";

/** @typedef {{message: string, path: (string | number)[], where: string}} Problem */
/** @typedef {{signal?: AbortSignal}} How */
/** @typedef {{done: number, ready: boolean, text: string}} Loading `done` runs from 0 to 1. */

export class Refusal extends Error {
  /**
   * @param {string} detail
   * @param {Problem[]} problems
   * @param {boolean} unanswered Python gave no answer, so the input may well be sound.
   */
  constructor(detail, problems = [{ message: detail, path: [], where: "" }], unanswered = false) {
    super(detail);
    this.problems = problems;
    this.unanswered = unanswered;
  }
}

/** @type {((loading: Loading) => void)[]} */
const watchers = [];
/** @type {Loading} */
let loading = { done: 0, ready: false, text: "" };
const send = connect((now) => {
  loading = now;
  for (const watcher of watchers) watcher(now);
});

/**
 * Tells `watcher` how far Python is from ready: now, and at each change.
 * @param {(loading: Loading) => void} watcher
 */
export function onLoading(watcher) {
  watchers.push(watcher);
  watcher(loading);
}

/**
 * @param {import("./transport.js").Question} question
 * @param {How} how
 * @returns {Promise<any>}
 */
async function answer(question, { signal }) {
  signal?.throwIfAborted();
  let reply;
  try {
    reply = await send(question, signal);
  } catch (error) {
    signal?.throwIfAborted();
    throw new Refusal(/** @type {Error} */ (error).message, undefined, true);
  }
  signal?.throwIfAborted();
  if (reply.ok) return reply.data;
  throw new Refusal(reply.data.detail, reply.data.problems);
}

/**
 * The answer of the function `name` in page.py. It rejects with a Refusal, or once `signal` is
 * aborted with its reason.
 * @param {string} name
 * @param {unknown} [data]
 * @param {How} [how]
 */
export const ask = (name, data, how = {}) => answer({ name, body: JSON.stringify(data) }, how);

/**
 * What a file holds.
 * @param {File} file
 * @param {How} [how]
 */
export const read = (file, how = {}) => answer({ name: "read", body: file, fileName: file.name }, how);
