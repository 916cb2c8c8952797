import { all, find, make, takesText } from "../dom.ts";
import { request } from "../request.ts";
import { ignoreTyping } from "../typed-ahead.ts";
import { draftKey, showDrafts } from "./drafts.ts";

/**
 * Puts the page as it is now in place of this one. A reload would lose the keys that are pressed meanwhile.
 * Returns whether the TA is typing in a form other than the one that was `saved`.
 */
export async function redraw(saved: HTMLFormElement): Promise<boolean> {
  const html = await (await request(location.pathname)).text();
  const page = new DOMParser().parseFromString(html, "text/html");
  const typing = document.activeElement as HTMLInputElement;
  const { form, name, selectionStart, selectionEnd } = typing;
  const isTyping = takesText(typing) && !!form && form !== saved;
  history.replaceState(history.state, "", location.pathname);
  for (const part of [".toolbar", "main"]) find(part).replaceWith(find(part, page));
  // The replays' and the roster's own scripts have to meet the new elements.
  for (const script of all("script:not([src])"))
    script.replaceWith(make("script", { type: "module" }, script.textContent));
  showDrafts();
  if (!isTyping) return false;
  const again = [...document.forms]
    .find((each) => draftKey(each) === draftKey(form))
    ?.elements.namedItem(name);
  if (!(again instanceof HTMLInputElement || again instanceof HTMLTextAreaElement)) {
    ignoreTyping();
    return false;
  }
  again.focus();
  if (selectionStart != null) again.setSelectionRange(selectionStart, selectionEnd);
  return true;
}
