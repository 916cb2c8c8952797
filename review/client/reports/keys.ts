import { all, blur, find, takesText, unfold } from "../dom.ts";
import { startLeaving } from "../typed-ahead.ts";

const REPLAY_STEPS: Record<string, string> = { ArrowLeft: "back", ArrowRight: "on", d: "parts" };

/** Returns whether the key is a shortcut where the focus is. */
export function press(key: string): boolean {
  const focused = document.activeElement;
  if (key === "Escape") find<HTMLDetailsElement>(".keys").open = false;
  if (takesText(focused)) {
    if (key !== "Escape") return false;
    const item = focused?.closest<HTMLElement>("[data-open], .card");
    if (item) visit(item);
    else blur();
    return false;
  }
  const control =
    document.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`) ??
    (focused?.matches(".card") && focused.querySelector<HTMLElement>(`[data-go=${REPLAY_STEPS[key]}]`));
  if (key === "n") nextOpen();
  else if (key === "p" || key === "f") rule(key === "p" ? "pass" : "fail");
  else if (control instanceof HTMLAnchorElement) leave(control);
  else if (control) control.click();
  else return false;
  return true;
}

function leave(link: HTMLAnchorElement): void {
  if (link.pathname !== location.pathname) startLeaving();
  link.click();
}

function visit(item: HTMLElement): void {
  item.tabIndex = -1;
  item.focus({ preventScroll: true });
  item.scrollIntoView();
}

/** The next open item on this page, or else the next student who has one. */
function nextOpen(): void {
  const items = all("[data-open]:has(form)");
  const here = items.findIndex((item) => item.contains(document.activeElement));
  const link = document.querySelector<HTMLAnchorElement>("[data-key=n]");
  const next = items[here + 1] ?? (link?.pathname === location.pathname ? items[0] : undefined);
  if (next) visit(next);
  else if (link) leave(link);
}

function rule(verdict: "pass" | "fail"): void {
  const item = document.activeElement?.closest(".card, .checks > li, [data-open]");
  if (!item) return;
  const choice = item.querySelector<HTMLInputElement>(`[value=${verdict}]`);
  if (!choice?.form) {
    // A decision to look at again has Confirm first and Undo last.
    all("[type=submit]", item)
      .at(verdict === "pass" ? 0 : -1)
      ?.focus();
    return;
  }
  unfold(choice);
  choice.click();
  find("[name=reason]", choice.form).focus();
}

addEventListener("mousedown", (event) => {
  const target = event.target as Element;
  // The focus tells where the round has got to, so the link to the next item must not take it.
  if (target.closest("[data-key=n]")) event.preventDefault();
  // A click makes a card the item that p and f act on.
  target.closest(".card")?.setAttribute("tabindex", "-1");
});

addEventListener("click", (event) => {
  if (!event.isTrusted || !(event.target as Element).closest("[data-key=n]")) return;
  event.preventDefault();
  setTimeout(nextOpen);
});
