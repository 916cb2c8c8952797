// Some keys are lost while a page loads. So whatever is typed across a load is dropped, up to the next pause in typing,
// and the rest of a sentence never runs as shortcuts.
import { find } from "./dom.ts";

const PAUSE_MS = 700;
const TYPED = "typed while leaving";

export let isLeaving = false;
let ignoredUntil = 0;

export function startLeaving(): void {
  isLeaving = true;
}

/** The TA stays on this page, or has come to it. */
export function stay(): void {
  isLeaving = false;
  if (sessionStorage.getItem(TYPED)) ignoreTyping();
}

export function ignoreTyping(): void {
  if (isLeaving) sessionStorage.setItem(TYPED, "yes");
  else sessionStorage.removeItem(TYPED);
  ignoredUntil = performance.now() + PAUSE_MS;
  find(".saved").textContent = "Your last keys were not applied.";
}

export function isTyped({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return /^(.|Enter|Tab|Backspace|Escape)$/u.test(key) && !altKey && !ctrlKey && !metaKey;
}

addEventListener(
  "keydown",
  (event) => {
    if (!isTyped(event) || !(isLeaving || performance.now() < ignoredUntil)) return;
    ignoreTyping();
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);

// Back may bring this very page out of the browser's cache.
addEventListener("pageshow", stay);
stay();
