/** The tab's two workers. Each starts when it is first needed. */

import { exchange } from "./runtime/calls.js";
import { downloadRuntime } from "./runtime/download.js";
import { showFailure, showProgress, showReady } from "./status.js";
import { STORE } from "./stores.js";

/** Its events are those that gettysburg/application/site/tab.py tells of. */
export const news = new EventTarget();

export const runtime = once(() =>
  "WebAssembly" in window ? orStop(downloadRuntime(showProgress), "site.no-download") : stop("site.no-webassembly"),
);

export const appWorker = once(async () => {
  const tell = (/** @type {string} */ kind) => void news.dispatchEvent(new Event(kind));
  const call = spawn("runtime/app-worker.js", { runJob, tell });
  /** @type {boolean} */
  const keepsGames = await call("start", await runtime(), STORE);
  showReady();
  return { call, keepsGames };
});

export const jobWorker = once(async () => {
  const call = spawn("runtime/job-worker.js", {});
  await call("start", await runtime());
  return call;
});

/** @param {Uint8Array} order @returns {Promise<Uint8Array>} */
export async function runJob(order) {
  return (await jobWorker())("run", order);
}

/**
 * @param {string} script
 * @param {Parameters<typeof exchange>[1]} functions
 * @returns {import("./runtime/calls.js").Call}
 */
function spawn(script, functions) {
  const worker = new Worker(new URL(script, import.meta.url), { type: "module" });
  worker.onerror = () => showFailure("site.stopped");
  const call = exchange(worker, functions);
  return (...values) => orStop(call(...values), "site.stopped");
}

/**
 * Python answers its own failures, so after any other nothing more can be done until the page is reloaded. The caller
 * is left waiting: told of a failed job, the computer would make the plainest move instead.
 * @template Result
 * @param {Promise<Result>} work
 * @param {string} message Its key.
 * @returns {Promise<Result>}
 */
function orStop(work, message) {
  return work.catch((error) => {
    console.error(error);
    return stop(message);
  });
}

/** @param {string} message Its key. @returns {Promise<never>} */
function stop(message) {
  showFailure(message);
  return new Promise(() => {});
}

/** @template Result @param {() => Result} make */
function once(make) {
  /** @type {Result | undefined} */
  let made;
  return () => (made ??= make());
}
