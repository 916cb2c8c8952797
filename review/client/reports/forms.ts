// Sends each form as JSON and fetches the page again, so that the server alone works out what a decision does.
import { all, clickedLine, field, find, unfold } from "../dom.ts";
import type { Preview } from "../protocol.ts";
import { messageOf, request } from "../request.ts";
import { type Action, actionOf } from "./action.ts";
import { dropDraft, keepDraft, noteRefused } from "./drafts.ts";
import { dropKeys, holdKeys, releaseKeys } from "./held-keys.ts";
import { redraw } from "./redraw.ts";

/** For each form, its latest request for a preview, and the question that it has put to the TA. */
const previews = new WeakMap<HTMLFormElement, symbol>();
const questions = new WeakMap<HTMLFormElement, string>();
let isSaving = false;

function send(route: string, action: Action): Promise<Response> {
  return request(`${find(".toolbar").dataset.root}/${route}`, action);
}

/** Shows the score that the form would give. A form that cannot be saved yet shows none. */
async function preview(form: HTMLFormElement): Promise<Preview> {
  if (!form.querySelector("[name=points]")) return {};
  const turn = Symbol();
  previews.set(form, turn);
  const action: Action = { ...(await actionOf(form)), reason: "preview" };
  const isFilled = action.kind === "verdict" ? action.verdict : action.points;
  const response = isFilled ? await send("preview", action).catch(() => undefined) : undefined;
  const answer: Preview = (await response?.json()) ?? {};
  if (previews.get(form) === turn) find("output", form).textContent = answer.says ?? "";
  return answer;
}

async function submit(form: HTMLFormElement): Promise<void> {
  const { question } = await preview(form);
  if (question && questions.get(form) !== question) {
    questions.set(form, question);
    throw new Error(`Not saved yet. ${question} Save again if so.`);
  }
  const action = await actionOf(form);
  await send("decisions", action);
  dropDraft(form);
  const place =
    action.kind === "line-comment"
      ? `file${Number(action.file) + 1}-${action.line}`
      : form.closest("[id^=line-], .panel[id]:not(#files-to-judge)")?.id;
  const isTyping = await redraw(form).catch((error) => {
    throw new Error(`Saved, but the page could not be fetched again. ${messageOf(error)}`);
  });
  const score = !document.querySelector(".unjudged") && document.querySelector(".score strong")?.textContent;
  find(".saved").textContent = score ? `✓ Saved. The score is ${score}.` : "✓ Saved.";
  if (isTyping) return;
  const target = document.getElementById(place ?? "") ?? document.body;
  unfold(target);
  target.scrollIntoView();
}

addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  if (isSaving || !(form instanceof HTMLFormElement)) return;
  isSaving = true;
  form.ariaBusy = "true";
  find("[role=alert]", form).textContent = "";
  find(".saved").textContent = "";
  holdKeys(form);
  try {
    await submit(form);
  } catch (error) {
    noteRefused(form);
    find("[role=alert]", form).textContent = messageOf(error);
    form.ariaBusy = null;
    dropKeys();
  }
  isSaving = false;
  releaseKeys();
});

addEventListener("input", ({ target }) => {
  const form = target instanceof Element && target.closest("form");
  if (!form) return;
  keepDraft(form);
  if (target.matches("[name=reason]")) return;
  questions.delete(form);
  preview(form);
});

addEventListener("click", ({ target }) => {
  const form = target instanceof Element && target.closest("[data-ticks]")?.closest("form");
  if (!form) return;
  const boxes = all<HTMLInputElement>("[name=lines]", form);
  const checked = !boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = checked;
  boxes[0]?.dispatchEvent(new Event("input", { bubbles: true }));
});

// A click on a line's number brings the form for a comment to that line.
addEventListener("click", (event) => {
  const clicked = clickedLine(event);
  const files = document.querySelector<HTMLSelectElement>("select[name=file]:not(.history *)");
  // The files after those in the list are repaired copies.
  if (!clicked || !files?.form || clicked.file >= files.length) return;
  files.selectedIndex = clicked.file;
  field(files.form, "line").value = `${clicked.line}`;
  clicked.row.after(files.form);
  field(files.form, "text").focus();
});
