import { find } from "../dom.ts";
import { drawItems } from "./draw-items.ts";
import { showFile } from "./files.ts";
import { commentForm, draftedFile, listFiles } from "./forms.ts";
import { canUndo } from "./steps.ts";
import { current, isDone, queue, type Student } from "./students.ts";

const LOADING = '<p class="quiet">Loading…</p>';

/** What each pane holds, so that one that is unchanged keeps its selection and its focus. */
const drawn = new Map<string, string>();
let studentInView: Student | undefined;

/** Brings the page up to date. It replaces no field. */
export function draw(): void {
  const marked = queue.filter(isDone).length;
  find<HTMLProgressElement>("progress").value = marked;
  find("#progress").textContent = `${marked} of ${queue.length} marked`;
  if (!current) return;
  find("#sheet").hidden = false;
  const { sheet, stem, saving, isSheetOld, mark } = current;
  find<HTMLSelectElement>("#student").selectedIndex = queue.indexOf(current);
  Object.assign(find("h1 a"), {
    textContent: current.name ?? sheet?.name ?? stem,
    href: `../students/${encodeURIComponent(stem)}.html`,
  });
  Object.assign(find("#outcome"), {
    textContent: saving ? "Saving…" : sheet && !isSheetOld ? sheet.outcome : "Loading…",
    className: isDone(current) ? "good" : "wait",
  });
  find("#question").hidden = !sheet?.question || isDone(current);
  find("#question span").textContent = sheet?.question ?? "";
  find("#question button").hidden = !mark.applied;
  find<HTMLButtonElement>("[data-key=u]").disabled = !canUndo();
  drawItems(current);
  drawPane("#facts", sheet?.facts ?? "");
  // The comment form may be standing in the code.
  if (!commentForm.closest("#code")) drawPane("#code", sheet?.code ?? LOADING);
  const arrived = sheet && current;
  if (arrived && arrived !== studentInView) {
    showFile();
    listFiles(draftedFile());
  }
  studentInView = arrived;
}

function drawPane(selector: string, html: string): void {
  if (drawn.get(selector) !== html) find(selector).innerHTML = html;
  drawn.set(selector, html);
}
