// Making a tap do only what was meant: once, and to what the finger was aiming at.

const doubleTap = { time: 500, distance: 40 }; // milliseconds and pixels
const reactionTime = 350; // nobody can have aimed at what has been in place for less

/** The latest tap on a button. @type {MouseEvent | undefined} */
let last;

/** @param {MouseEvent} event */
const repeatsLast = (event) => !!last && event.timeStamp - last.timeStamp < doubleTap.time &&
  Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < doubleTap.distance;

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Drops the second half of a double tap, whatever is under it by then, and the repeats of a held key. */
export function ignoreRepeats() {
  // Unless it is stopped too, the press would focus a field or open a list.
  addEventListener("mousedown", (event) => repeatsLast(event) && ignore(event), { capture: true });
  addEventListener("click", (event) => {
    if (event.detail === 0) return; // by keyboard
    const repeat = repeatsLast(event);
    if (repeat || event.target instanceof Element && event.target.closest("button, summary")) last = event;
    if (repeat) ignore(event);
  }, { capture: true });
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && ignore(event), { capture: true });
}

/**
 * Changes the page. Groups of buttons that this moves or adds take no taps for a moment.
 * @param {() => void} change
 */
export function withoutSurprise(change) {
  const before = places();
  change();
  for (const [group, place] of places()) {
    if (before.get(group) !== place) group.animate({ pointerEvents: ["none", "none"] }, reactionTime);
  }
}

/** Where on the screen each group is, and which buttons it has. */
function places() {
  return new Map([...document.querySelectorAll("main :is(.actions, .hit, .spells)")].map((group) => {
    const { x, y } = group.getBoundingClientRect();
    const buttons = [...group.querySelectorAll("button")].map((button) => button.dataset.do ?? button.textContent);
    return [group, [Math.round(x), Math.round(y), ...buttons].join()];
  }));
}
