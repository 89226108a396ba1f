// Shares questions among workers that run Python. One is enough until a question proves heavy; then
// a second answers the rest. Python cannot be interrupted, so cancelling ends its worker.

import release from "./release.js";

const MOST_WORKERS = 2;
const HEAVY_MS = 500;
// An abandoned question may run this long, since starting a worker again costs as much.
const GRACE_MS = 1500;
const LIMIT_MS = 120_000;

/**
 * @typedef {{path: string, body: Blob, name: string}} Question
 * @typedef {import("../../static/transport.js").Reply} Reply
 * @typedef {{question: Question, signal?: AbortSignal, resolve: (reply: Reply) => void, reject: (why: unknown) => void}} Job
 * @typedef {{worker: Worker, ready: boolean, job?: Job, since: number}} Member
 */

export class Pool {
  /** @type {Member[]} */
  #members = [];
  /** @type {Job[]} */
  #waiting = [];
  #open = false;
  #started = false;
  #timer = 0;

  /**
   * @param {(done: number) => void} progress Hears of the first start.
   * @param {(why: string) => void} failure Hears if that fails.
   */
  constructor(progress, failure) {
    this.progress = progress;
    this.failure = failure;
  }

  open() {
    this.#open = true;
    this.#add();
  }

  /**
   * @param {Question} question
   * @param {AbortSignal} [signal]
   * @returns {Promise<Reply>}
   */
  ask(question, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
      this.#waiting.push({ question, signal, resolve, reject });
      this.#review();
    });
  }

  #review() {
    const now = performance.now();
    for (const member of [...this.#members]) {
      const taken = member.job ? now - member.since : 0;
      if (taken > (member.job?.signal?.aborted ? GRACE_MS : LIMIT_MS)) {
        this.#remove(member, "This takes too long in a browser. Use fewer figures or points, or the command line.");
        if (!this.#members.length) this.#add();
      }
    }
    this.#waiting = this.#waiting.filter((job) => !job.signal?.aborted);
    for (const member of this.#members.filter((each) => each.ready && !each.job)) {
      member.job = this.#waiting.shift();
      member.since = now;
      if (member.job) member.worker.postMessage(member.job.question);
    }
    const held = this.#members.every((member) => member.job && now - member.since > HEAVY_MS);
    if (this.#open && this.#waiting.length && held && this.#members.length < MOST_WORKERS) this.#add();

    clearTimeout(this.#timer);
    if (this.#members.some((member) => member.job)) this.#timer = setTimeout(() => this.#review(), 100);
  }

  #add() {
    const worker = new Worker(new URL("python.js", import.meta.url), { type: "module" });
    /** @type {Member} */
    const member = { worker, ready: false, since: 0 };
    this.#members.push(member);
    if (!this.#started) this.progress(0);
    worker.postMessage(release);
    worker.onerror = () => this.#fail(member, "its script would not run");
    worker.onmessage = ({ data: { done, reply, fault } }) => {
      if (fault !== undefined) return this.#fail(member, fault);
      if (done !== undefined) {
        if (!this.#started) this.progress(done);
        member.ready = done === 1;
        this.#started ||= member.ready;
      } else {
        const [status, data] = JSON.parse(reply);
        member.job?.resolve({ ok: status === 200, data });
        member.job = undefined;
      }
      this.#review();
    };
  }

  /**
   * @param {Member} member
   * @param {string} why
   */
  #remove(member, why) {
    member.worker.onmessage = member.worker.onerror = null;
    member.worker.terminate();
    member.job?.reject(new Error(why));
    this.#members = this.#members.filter((each) => each !== member);
  }

  /**
   * The next question tries again, with a new worker.
   * @param {Member} member
   * @param {string} fault
   */
  #fail(member, fault) {
    this.#remove(member, `This could not be worked out (${fault}). Nothing typed is lost.`);
    if (!member.ready) {
      const why = `The rules could not be loaded (${fault}). Check the connection, and reload; nothing typed is lost.`;
      if (!this.#started) this.failure(why);
      for (const job of this.#waiting.splice(0)) job.reject(new Error(why));
    }
    this.#review();
  }
}
