// Keys that are pressed during a save wait for the page that follows it.
import { all, takesText } from "../dom.ts";
import { ignoreTyping, isLeaving, isTyped } from "../typed-ahead.ts";
import { press } from "./keys.ts";

let saving: HTMLFormElement | undefined;
let held: string[] = [];

export function holdKeys(form: HTMLFormElement): void {
  saving = form;
}

export function releaseKeys(): void {
  saving = undefined;
  while (!saving && !isLeaving && held.length > 0) apply(held.shift() ?? "");
  if (isLeaving) dropKeys();
}

export function dropKeys(): void {
  if (held.length > 0) ignoreTyping();
  held = [];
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
  if (isTyped(event) && isHeld(key, target)) held.push(key);
  else if (!press(key)) return;
  event.preventDefault();
});
