import { fileStem } from "#grader/model/file-stem";
import { namerFor } from "#reports/html/class/names";
import { renderDocument } from "#reports/html/parts";
import { readAsset } from "#reports/html/read-asset";
import { count, titleOf } from "#reports/html/words";
import { MOST_CHARACTERS } from "#workflows/action";
import { Help } from "../controls/toolbar.tsx";
import type { Outlook } from "../outlook.ts";
import { isMarked, toMark } from "./queue.ts";

const KEYS = {
  "1 to 9": "Give or take away that item",
  0: "Full marks",
  "Enter, n": "Next student who is not marked",
  "j, k": "Next or previous student",
  a: "Write a new item",
  l: "Comment on a line; or click its number",
  s: "Note for staff",
  y: "Keep a mark that is in question",
  u: "Undo your last step",
  f: "Next file",
  o: "Open the first other file",
  "p, c": "The student's page, or the class page",
  Esc: "Leave a field, or close this list",
};

/** The frame in which one line is marked for student after student. Its scripts fill it with their sheets. */
export function markingPage(lineId: string, outlook: Outlook, by: string): string {
  const { results } = outlook;
  const { points = 0, upTo = points, hint } = results.rubric.lines[lineId] ?? {};
  const [title, named, queue] = [
    titleOf(results.rubric, lineId),
    namerFor(results.students),
    toMark(outlook),
  ];
  const asset = (name: string): string => readAsset(`review/assets/${name}`);
  const toolbar = (
    <nav class="toolbar" aria-label="Review">
      <a data-key="c" href="../index.html">
        Class <kbd>c</kbd>
      </a>
      <select id="student" aria-label="Student" autocomplete="off">
        {queue.map((grade) => (
          <option
            value={fileStem(grade.id)}
            data-name={named(grade)}
            data-marked={isMarked(grade, lineId) ? "" : undefined}
          >
            {named(grade)}
          </option>
        ))}
      </select>
      <progress aria-label="Marked" max={queue.length} value={0} />
      <span id="progress" />
      <span class="saved" role="status" />
      <Help by={by} outlook={outlook} keys={KEYS} />
      <p role="alert" id="trouble" />
    </nav>
  );
  const body = (
    <div class="marking" data-line={lineId}>
      <div id="code">{queue.length === 0 && <p>Nobody here has work to mark.</p>}</div>
      <section id="sheet" aria-label="The mark" hidden>
        <p class="eyebrow">
          {title}, {count(upTo, "point")}
        </p>
        <h1>
          <a data-key="p" dir="auto" href="../index.html">
            {title}
          </a>
        </h1>
        {hint && <p class="quiet">{hint}</p>}
        <p id="outcome" />
        <p id="question" class="notice wait">
          <span />{" "}
          <button type="button" data-key="y">
            Keep it <kbd>y</kbd>
          </button>
        </p>
        <ul id="items" />
        <form id="item">
          <label class="wide">
            <span>New item</span> <kbd>a</kbd>
            <input name="text" maxLength={MOST_CHARACTERS} required autocomplete="off" />
          </label>
          <label>
            Points off
            <input name="points" type="number" step="0.01" required placeholder="-1 adds" />
          </label>
          <button type="submit">Add</button>
          <button type="reset" hidden>
            Cancel
          </button>
        </form>
        <p class="steps">
          <button type="button" data-key="k">
            Previous <kbd>k</kbd>
          </button>
          <button type="button" data-key="u">
            Undo <kbd>u</kbd>
          </button>
          <button type="button" data-key="n">
            Next unmarked <kbd>↵</kbd>
          </button>
        </p>
        <div id="facts" />
        <div id="commentForm" />
      </section>
    </div>
  );
  return renderDocument({
    title: `${results.rubric.title}: marking ${title}`,
    styles: ["code.css"],
    scripts: [],
    results,
    controls: {
      styles: [asset("review.css"), asset("marking.css")],
      scripts: [asset("marking.js"), asset("comment-line.js")],
      toolbar,
      panel: null,
    },
    body,
  });
}
