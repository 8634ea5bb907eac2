// Making elements, and changing the page without disturbing whoever is using it.

/** @import {Command, Line} from "./types.js" */
/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * Makes an element from such as "p.note". Strings become text, never markup.
 * @param {string} selector
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = ["svg", "circle"].includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const name of classes) element.classList.add(name);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/** @param {string} selector */
export const $ = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** Turns a key such as "death-save" into "Death save". @param {string} key */
export const title = (key) => sentence(key.replaceAll("-", " "));

/** @param {string} text */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Words a refusal. One that starts with a file's key, as in "saveDC: ", keeps the key's spelling. @param {string} text */
export const refusalText = (text) => (/^\S+: /.test(text) ? text : sentence(text));

/**
 * A button that gives a command at once ("do"), or opens its form ("ask").
 * @param {"do" | "ask"} how
 * @param {string} label
 * @param {Command} command
 * @param {Attributes} attributes
 */
export const button = (how, label, command, attributes = {}) =>
  h("button", { type: "button", "data-key": command.verb, [`data-${how}`]: JSON.stringify(command), ...attributes }, label);

/** @param {Line} line */
export const lineView = ({ text, kind, secret }) =>
  h("p", { "data-kind": kind }, text, secret && [" ", h("span.pill.secret", {}, "Secret")]);

/**
 * Makes an element's children match new ones. It keeps the nodes that are
 * already there, and with them the focus, typed text and opened details.
 * @param {Element} parent
 * @param {Child[]} wanted
 */
export function patch(parent, wanted) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) spare.set(keyOf(node), [...(spare.get(keyOf(node)) ?? []), node]);
  const nodes = wanted.filter((node) => node instanceof Node).map((node) => {
    const old = spare.get(keyOf(node))?.shift();
    return old ? update(old, node) : node;
  });
  for (const node of [...spare.values()].flat()) {
    if (node.contains(document.activeElement)) /** @type {HTMLElement?} */ (parent.closest("[tabindex]"))?.focus({ preventScroll: true });
    node.remove();
  }
  let next = parent.firstChild;
  for (const node of nodes) {
    // Moving a node would blur it, so the others move around the focused one.
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]}` : "");

/** Attributes that come of using the page, and not from the table. */
const livesOnPage = ["open", "aria-busy"];

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (old.isEqualNode(fresh)) return old;
  if (old instanceof Element && fresh instanceof Element) {
    for (const name of old.getAttributeNames()) if (!livesOnPage.includes(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    patch(old, [...fresh.childNodes]);
  } else {
    old.nodeValue = fresh.nodeValue;
  }
  return old;
}
