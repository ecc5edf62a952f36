/** Calls between the page and a worker, in both directions. */

/** @typedef {(name: string, ...values: unknown[]) => Promise<any>} Call */

/**
 * Offers some functions to the other end, and gives the way to call those that it offers.
 * @param {Worker | typeof globalThis} end
 * @param {Record<string, (...values: any[]) => unknown>} functions
 * @returns {Call}
 */
export function exchange(end, functions) {
  /** @type {Map<number, { resolve(value: unknown): void, reject(error: Error): void }>} */
  const waiting = new Map();
  let calls = 0;
  end.onmessage = async (/** @type {MessageEvent} */ { data: { id, name, values, result, failure } }) => {
    if (name) {
      try {
        end.postMessage({ id, result: await functions[name](...values) });
      } catch (error) {
        end.postMessage({ id, failure: String(error) });
      }
      return;
    }
    if (failure) waiting.get(id)?.reject(new Error(failure));
    else waiting.get(id)?.resolve(result);
    waiting.delete(id);
  };
  return (name, ...values) =>
    new Promise((resolve, reject) => {
      waiting.set(++calls, { resolve, reject });
      end.postMessage({ id: calls, name, values });
    });
}
