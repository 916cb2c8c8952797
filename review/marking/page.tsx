import type { VNode } from "preact";
import { fileStem } from "#grader/model/file-stem";
import { namerFor } from "#reports/html/class/names";
import { renderDocument } from "#reports/html/parts";
import { readAsset } from "#reports/html/read-asset";
import { count, titleOf } from "#reports/html/words";
import { MOST_CHARACTERS } from "#workflows/action";
import type { Start } from "../client/protocol.ts";
import { Help, MarkLink } from "../controls/toolbar.tsx";
import type { Outlook } from "../outlook.ts";
import { progressOf } from "./progress.ts";
import { toMark } from "./queue.ts";

const KEYS = {
  "1 to 9": "Give or take away that item",
  "A to Z": "The same, with Shift, for the items after the ninth",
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
  m: "Go on to the next line to mark",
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
  const start: Start = {
    line: lineId,
    queue: queue.map((grade) => ({ stem: fileStem(grade.id), name: named(grade) })),
    progress: progressOf(lineId, outlook),
  };
  const asset = (name: string): string => readAsset(`review/assets/${name}`);
  const toolbar = (
    <nav class="toolbar" aria-label="Review">
      <a data-key="c" href="../index.html">
        Class <kbd>c</kbd>
      </a>
      <select id="student" aria-label="Student" autocomplete="off" />
      <progress aria-label="Marked" max={queue.length} value={0} />
      <span id="progress" />
      <MarkLink outlook={outlook} root=".." after={lineId} />
      <span class="saved" role="status" />
      <Help by={by} outlook={outlook} keys={KEYS} />
      <p role="alert" id="trouble" />
    </nav>
  );
  const body = (
    <div class="marking" data-start={JSON.stringify(start)}>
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
        <form id="edit" aria-label="Edit an item" hidden>
          <input type="hidden" name="item" />
          <input type="hidden" name="was" />
          <TextField label="Change it for all who have it" />
          <PointsField />
          <label class="wide">
            Or merge it into <select name="into" />
          </label>
          <button type="submit">Change</button>
          <button type="button" data-cancel>
            Cancel
          </button>
        </form>
        <form id="item">
          <TextField label="New item" shortcut="a" />
          <PointsField />
          <button type="submit">Add</button>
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
        <form id="note">
          <TextField label="Note for staff; no student sees it" shortcut="s" />
          <button type="submit">Add note</button>
        </form>
        <form id="comment">
          <input type="hidden" name="replaces" />
          <select name="file" aria-label="File" />
          <label>
            Line <kbd>l</kbd>
            <input name="line" type="number" min="1" required />
          </label>
          <TextField label="To show the student at that line" />
          <button type="submit">Attach</button>
        </form>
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
      module: "../client/marking/main.js",
      toolbar,
      panel: null,
    },
    body,
  });
}

function TextField({ label, shortcut }: { label: string; shortcut?: string }): VNode {
  return (
    <label class="wide">
      {label} {shortcut && <kbd>{shortcut}</kbd>}
      <input name="text" maxLength={MOST_CHARACTERS} required autocomplete="off" />
    </label>
  );
}

function PointsField(): VNode {
  return (
    <label>
      Points off
      <input name="points" type="number" step="0.01" required placeholder="-1 adds" />
    </label>
  );
}
