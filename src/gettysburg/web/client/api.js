/** Requests to the server. Paths are relative, so the page works under any sub-path. */

import { language, t } from "../lib/i18n.js";
import { backend } from "./backend.js";

/** @import { Problem } from "./types.js" */

/**
 * @typedef {object} Options
 * @property {string | null} [secret]
 * @property {Record<string, string | number | boolean | null | undefined>} [query] Null and undefined are left out.
 * @property {AbortSignal} [signal]
 */

/** A request that failed. Its message is in the page's language, ready to show. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {Problem} problem
   */
  constructor(status, { code, message, rule, details }) {
    super(message);
    this.status = status;
    this.code = code;
    this.rule = rule;
    this.details = details;
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 */
export function failedWith(error, code) {
  return error instanceof ApiError && error.code === code;
}

/**
 * What to tell the player about anything that was thrown. Our own faults also go to the console.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (error instanceof ApiError) return error.message;
  console.error(error);
  return t("shell.unexpected");
}

/**
 * Throws an ApiError unless it succeeds; its code is "unreachable" when the server itself did not answer.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] JSON, or a file to send as it is.
 * @param {Options} options
 * @returns {Promise<any>} The reply's JSON, a File for an attachment, or null.
 */
export async function request(method, path, body, { secret, query, signal } = {}) {
  const search = new URLSearchParams({ lang: language() });
  for (const [name, value] of Object.entries(query ?? {})) {
    if (value !== null && value !== undefined) search.set(name, String(value));
  }
  const headers = new Headers({
    "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json",
  });
  if (secret) headers.set("X-Secret", secret);
  const url = `${path}${path.includes("?") ? "&" : "?"}${search}`;
  let reply;
  let content;
  try {
    reply = await backend.fetch(url, {
      method,
      headers,
      signal,
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    content = await contentOf(reply);
  } catch {
    // No reply, half a reply, or a proxy's error page.
    throw new ApiError(0, { code: "unreachable", message: t("shell.unreachable"), rule: "", details: [] });
  }
  if (!reply.ok) throw new ApiError(reply.status, content);
  return content;
}

/** @param {Response} reply */
async function contentOf(reply) {
  if (reply.status === 204) return null;
  const attachment = reply.headers.get("Content-Disposition")?.match(/filename\*=UTF-8''(.+)/);
  return attachment ? new File([await reply.blob()], decodeURIComponent(attachment[1])) : reply.json();
}

/**
 * @param {string} path
 * @param {Options} [options]
 */
export function get(path, options) {
  return request("GET", path, undefined, options);
}

/**
 * @param {string} path
 * @param {unknown} body
 * @param {Options} [options]
 */
export function post(path, body = {}, options = {}) {
  return request("POST", path, body, options);
}
