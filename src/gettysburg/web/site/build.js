/** What bin/site has written into the page about its build. */

/**
 * @typedef {object} Build
 * @property {string} id The site's. It stays from one version to the next.
 * @property {string} folder The page's own files. Its name changes with them.
 * @property {string} runtime The folder of Python and its libraries.
 * @property {Record<string, { path: string, bytes: number }>} downloads What Python starts from.
 * @property {Record<string, string>} answers For a request whose answer never changes, the file that holds it.
 */

/** @type {Build} */
export const BUILD = JSON.parse(document.getElementById("build")?.textContent ?? "");
