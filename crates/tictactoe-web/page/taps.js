// One guard for every control: the second half of a double tap never lands on what the first half
// has just put there. Two taps on a control that stays as it is, such as Undo, are two taps.

/** In milliseconds, and in CSS pixels: how close the halves of a double tap are. */
const DOUBLE_TAP_TIME = 400;
const DOUBLE_TAP_REACH = 30;

/** @typedef {{ control: Element | null, words: string, event: MouseEvent }} Tap */

function guardTaps() {
  /** @type {Tap | null} */
  let first = null;

  /** @param {MouseEvent} event */
  function guard(event) {
    if (!event.isTrusted) return;
    const control = controlOf(event.target);
    const tap = { control, words: control?.ariaLabel ?? control?.textContent ?? "", event };
    if (first && isDouble(first.event, event) && hasChanged(first, tap)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      first = tap;
    }
  }

  // A list opens, and a field takes the focus, before the click.
  addEventListener("mousedown", guard, { capture: true });
  addEventListener("click", guard, { capture: true });
  addEventListener("keydown", (event) => {
    if (!["Enter", " "].includes(event.key)) first = null;
    else if (event.repeat && !(event.target instanceof HTMLInputElement)) event.preventDefault();
  }, { capture: true });
}

/** @param {EventTarget | null} target */
function controlOf(target) {
  return target instanceof Element ? (target.closest("button, label") ?? target) : null;
}

/** A click that a key made has no place, and counts no taps. @param {MouseEvent} event */
const isKey = (event) => event.detail === 0;

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isDouble(first, second) {
  const isSoon = second.detail > 1 || second.timeStamp - first.timeStamp < DOUBLE_TAP_TIME;
  if (isKey(first) || isKey(second)) return isSoon && isKey(first) && isKey(second);
  return isSoon && Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP_REACH;
}

/**
 * @param {Tap} first
 * @param {Tap} second
 */
function hasChanged(first, second) {
  if (second.control === first.control) return second.words !== first.words;
  if (isKey(second.event)) return true;
  // Otherwise it is a tap on a neighbour.
  return controlOf(document.elementFromPoint(first.event.x, first.event.y)) !== first.control;
}
