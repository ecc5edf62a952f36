/** Building elements, and patching them into the document. A string child is always text, never markup. */

/** @typedef {Node | string | number | false | null | undefined | Children} Child */
/** @typedef {readonly Child[]} Children */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/** What the user can change, and so is set as a property, each with the event that reports the change. */
const USER_STATE = { value: "oninput", checked: "onchange", selected: "", open: "" };

/** The attributes that each element was last drawn with. @type {WeakMap<EventTarget, Attributes>} */
const drawnWith = new WeakMap();
/** Each child's place among the arguments that gave it. @type {WeakMap<Node, string>} */
const places = new WeakMap();
/** The nodes that `render` only ever moves. Each stand-in maps to its node too. @type {WeakMap<Node, Node>} */
const live = new WeakMap();
/** What the view that is being called has built. @type {Set<Node> | null} */
let drafts = null;
/** The field in which an input method is composing. @type {EventTarget | null} */
let composing = null;

addEventListener("compositionstart", ({ target }) => (composing = target), { capture: true });
addEventListener("compositionend", () => (composing = null), { capture: true });
// A key that an input method takes reaches none of the page's listeners. Safari ends the composition first, and leaves
// only the key code as a sign.
addEventListener(
  "keydown",
  (event) => {
    if (!event.isComposing && event.keyCode !== 229) return;
    event.stopImmediatePropagation();
    // It would close a dialog, or empty a search field.
    if (event.key === "Escape") event.preventDefault();
  },
  { capture: true },
);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes `onclick` and the like take listeners; false, null and undefined are left out.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children, taking them as `h` does.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodesOf(children));
}

/**
 * Makes an element's children what a view gives, changing only what differs, so that focus, caret and scroll stay.
 *
 * - An element is the same as before if it has the same tag, and the same `key` or else the same place among its
 *   parent's arguments. A child that is false keeps its place, and an array takes one place.
 * - What the view builds may be only compared and thrown away, so a listener uses `event.currentTarget`.
 * - An element that was built outside the view is put in its place and otherwise left alone.
 * - What the user has typed, chosen or opened stays until the view gives another `value`, `checked`, `selected` or
 *   `open`. A field with its own `oninput` always shows the `value` given, and one with `onchange` the `checked`.
 * @param {Element} parent
 * @param {() => Child} view
 */
export function render(parent, view) {
  const [outer, focused] = [drafts, document.activeElement];
  outer?.delete(parent);
  drafts = new Set();
  let nodes;
  try {
    nodes = nodesOf(view());
  } finally {
    drafts = outer;
  }
  patchChildren(parent, nodes);
  // A live element that went to another parent has lost the focus on the way.
  if (focused instanceof HTMLElement && document.activeElement === document.body)
    focused.focus({ preventScroll: true });
}

/**
 * @template {HTMLElement | SVGElement} Built
 * @param {Built} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function" || value === null || value === undefined || name === "key") continue;
    // The content security policy forbids the attribute.
    if (name === "style") element.style.cssText = String(value || "");
    else if (typeof value !== "boolean" || name.startsWith("aria-")) element.setAttribute(name, String(value));
    else element.toggleAttribute(name, value);
  }
  fill(element, ...children);
  if ("value" in attributes && element.matches("select, textarea")) setUserState(element, "value", attributes.value);
  listen(element, attributes);
  drafts?.add(element);
  return element;
}

/** @param {Element} element @param {Attributes} attributes */
function listen(element, attributes) {
  drawnWith.set(element, attributes);
  for (const name in attributes) {
    if (typeof attributes[name] === "function") element.addEventListener(name.slice("on".length), callListener);
  }
}

/** @this {Element} @param {Event} event */
function callListener(event) {
  const listener = drawnWith.get(this)?.[`on${event.type}`];
  if (typeof listener === "function") listener(event);
}

/** @param {Child} child @returns {Node[]} */
function nodesOf(child, place = "") {
  if (child === false || child === null || child === undefined) return [];
  if (Array.isArray(child)) return child.flatMap((each, index) => nodesOf(each, `${place}.${index}`));
  let node = child instanceof Node ? child : new Text(String(child));
  if (drafts && node === child && !drafts.has(node)) {
    // Put in a draft, it would leave the document.
    node = new Comment();
    live.set(node, child).set(child, child);
  }
  places.set(node, place);
  return [node];
}

/** @param {Node} node */
function identityOf(node) {
  const { key, type = "", name = "" } = drawnWith.get(node) ?? {};
  return live.get(node) ?? `${node.nodeName} ${type} ${name} ${key === undefined ? places.get(node) : `key ${key}`}`;
}

/** @param {Node} parent @param {Node[]} wanted */
function patchChildren(parent, wanted) {
  const old = new Map([...parent.childNodes].map((node) => [identityOf(node), node]));
  const nodes = wanted.map((draft) => {
    const identity = identityOf(draft);
    const node = old.get(identity);
    old.delete(identity);
    return live.get(draft) ?? (node ? patch(node, draft) : withLiveNodes(draft));
  });
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    // A node that moves loses the focus, so the others move round the one that has it.
    if (node === next || (node.parentNode === parent && node.contains(document.activeElement))) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Node} draft */
function withLiveNodes(draft) {
  for (const child of [...draft.childNodes]) {
    const node = live.get(child);
    if (node) child.replaceWith(node);
    else withLiveNodes(child);
  }
  return draft;
}

/** @param {Node} node @param {Node} draft */
function patch(node, draft) {
  if (node.nodeValue !== draft.nodeValue) node.nodeValue = draft.nodeValue;
  if (!(node instanceof HTMLElement || node instanceof SVGElement) || !(draft instanceof Element)) return node;
  const [before, now] = [drawnWith.get(node) ?? {}, drawnWith.get(draft) ?? {}];
  for (const name of new Set([...node.getAttributeNames(), ...draft.getAttributeNames()])) {
    const value = draft.getAttribute(name);
    if (name === "open" || value === node.getAttribute(name)) continue;
    if (value === null) node.removeAttribute(name);
    else if (name === "style") node.style.cssText = value;
    else node.setAttribute(name, value);
  }
  listen(node, now);
  patchChildren(node, [...draft.childNodes]);
  for (const [name, report] of Object.entries(USER_STATE)) {
    if (now[name] !== before[name] || (name in now && now[report])) setUserState(node, name, now[name]);
  }
  return node;
}

/** @param {any} element @param {string} name @param {unknown} given */
function setUserState(element, name, given) {
  const value = name === "value" ? String(given ?? "") : Boolean(given);
  if (element !== composing && element[name] !== value) element[name] = value;
}

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Adds a style sheet to the page, once. Await it to draw nothing unstyled.
 * @param {URL | string} url
 */
export async function useStyles(url) {
  const href = String(url);
  if (!sheets.has(href)) {
    const loading = new Promise((onload, onerror) => {
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
    sheets.set(href, loading);
  }
  await sheets.get(href);
}
