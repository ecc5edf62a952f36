// Which lessons have been finished in this browser.

const PREFIX = "gettysburg.lesson.";

/** @param {string} id */
export const isFinished = (id) => localStorage.getItem(PREFIX + id) !== null;

/** @param {string} id */
export const markFinished = (id) => localStorage.setItem(PREFIX + id, "finished");
