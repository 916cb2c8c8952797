// Keys that are pressed during a save wait for the page that follows it. Where they cannot apply, they are dropped
// up to the next pause in typing, so that the rest of a sentence never runs as shortcuts.
import { all, find, takesText } from "../dom.ts";
import { press } from "./keys.ts";

const PAUSE_MS = 700;
const TYPED_AHEAD = "typed while leaving";

let saving: HTMLFormElement | undefined;
let held: string[] = [];
let isLeaving = false;
let deafUntil = sessionStorage.getItem(TYPED_AHEAD) ? performance.now() + PAUSE_MS : 0;
sessionStorage.removeItem(TYPED_AHEAD);

export function holdKeys(form: HTMLFormElement): void {
  saving = form;
}

export function releaseKeys(): void {
  saving = undefined;
  while (!saving && !isLeaving && held.length > 0) apply(held.shift() ?? "");
  if (isLeaving && held.length > 0) sessionStorage.setItem(TYPED_AHEAD, "yes");
}

export function dropKeys(isTyping = held.length > 0): void {
  if (isTyping) ignoreTyping();
  held = [];
}

export function leave(link: HTMLAnchorElement): void {
  isLeaving = link.pathname !== location.pathname;
  link.click();
}

function ignoreTyping(): void {
  deafUntil = performance.now() + PAUSE_MS;
  find(".saved").textContent = "Your last keys were not applied.";
}

/** Does what the browser would have done. */
function apply(key: string): void {
  const focused = document.activeElement;
  const form = focused?.closest("form");
  const fields = form ? all("input, textarea, select, button", form) : [];
  const isText = takesText(focused);
  if (key === "Tab") fields[fields.indexOf(focused as HTMLElement) + 1]?.focus();
  else if (key === "Enter" && !focused?.matches("textarea")) form?.requestSubmit();
  else if (isText && key === "Backspace") document.execCommand("delete");
  else if (isText && key !== "Escape")
    document.execCommand("insertText", false, key === "Enter" ? "\n" : key);
  else press(key);
}

function isHeld(key: string, target: Element): boolean {
  if (!saving) return false;
  if (held.length > 0) return true;
  return takesText(target) && !saving.contains(target) ? key === "Enter" : /^\S$/.test(key);
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (
    event.defaultPrevented ||
    event.altKey ||
    event.ctrlKey ||
    event.metaKey ||
    !(target instanceof Element)
  )
    return;
  const isTyped = /^(.|Enter|Tab|Backspace|Escape)$/u.test(key);
  if (isTyped && isLeaving) sessionStorage.setItem(TYPED_AHEAD, "yes");
  else if (isTyped && performance.now() < deafUntil) ignoreTyping();
  else if (isTyped && isHeld(key, target)) held.push(key);
  else if (!press(key)) return;
  event.preventDefault();
});

// Back may bring this very page out of the browser's cache.
addEventListener("pageshow", () => {
  isLeaving = false;
});
