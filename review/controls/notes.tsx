import type { VNode } from "preact";
import type { DecisionOf } from "#grader/model/decision";
import type { LineComment, Result } from "#grader/model/results";
import { nameOf, pageOf, timeOf } from "#reports/html/words";
import { MOST_CHARACTERS } from "#workflows/action";
import type { Outlook } from "../outlook.ts";
import { Form } from "./form.tsx";

export function NoteList({
  notes,
  control,
}: {
  notes: DecisionOf<"staff-note">[];
  control(id: string): VNode;
}): VNode {
  return (
    <ul class="history">
      {notes.map(({ id, text, by, at }) => (
        <li>
          <div>
            {text}
            <p class="quiet">
              {by}, {timeOf(at)}
            </p>
          </div>
          {control(id)}
        </li>
      ))}
    </ul>
  );
}

export function StaffNotes({ grade, outlook }: { grade: Result; outlook: Outlook }): VNode {
  return (
    <>
      <NoteList
        notes={outlook.staffNotesOf(grade)}
        control={(id) => <Form grades={[grade]} fixed={{ kind: "undo", ids: [id] }} button="Undo" />}
      />
      <Form grades={[grade]} fixed={{ kind: "staff-note" }} button="Add note">
        <label class="wide">
          Note for staff; no student sees it
          <input name="text" maxLength={MOST_CHARACTERS} required autocomplete="off" />
        </label>
      </Form>
    </>
  );
}

export function ClassNotes({ outlook }: { outlook: Outlook }): VNode | null {
  const notes = outlook.results.students.flatMap((grade) =>
    outlook.staffNotesOf(grade).map(({ text, by }) => (
      <li>
        <div>
          <a href={pageOf(grade)}>{nameOf(grade)}</a>: {text} <span class="quiet">{by}</span>
        </div>
      </li>
    )),
  );
  if (notes.length === 0) return null;
  return (
    <section class="panel" id="staff-notes">
      <h2>Notes for staff</h2>
      <ul class="history">{notes}</ul>
    </section>
  );
}

/** The page's script moves it under a line whose number is clicked. */
export function LineCommentForm({ grade }: { grade: Result }): VNode | null {
  if ((grade.chosen ?? grade.sources).length === 0) return null;
  return (
    <Form grades={[grade]} fixed={{ kind: "line-comment" }} button="Attach">
      <PlaceFields grade={grade} />
      <label class="wide">
        To show the student at that line
        <input name="text" maxLength={MOST_CHARACTERS} required autocomplete="off" />
      </label>
    </Form>
  );
}

export function lostComments({ lineComments = [] }: Result): LineComment[] {
  return lineComments.filter(({ line }) => line === undefined);
}

export function LostComments({ grade }: { grade: Result }): VNode | null {
  const lost = lostComments(grade);
  if (lost.length === 0) return null;
  return (
    <section class="panel" id="lost-comments">
      <h2>Comments that have lost their line</h2>
      <ul class="history">
        {lost.map(({ id, file, text }) => (
          <li>
            <div>{text}</div>
            <Form
              grades={[grade]}
              fixed={{ kind: "line-comment", text, replaces: id }}
              about={id}
              button="Place it"
            >
              <PlaceFields grade={grade} file={file} />
            </Form>
          </li>
        ))}
      </ul>
    </section>
  );
}

function PlaceFields({ grade, file }: { grade: Result; file?: string }): VNode {
  return (
    <>
      <select name="file" aria-label="File">
        {(grade.chosen ?? grade.sources).map(({ name }, index) => (
          <option value={index} selected={name === file}>
            {name}
          </option>
        ))}
      </select>
      <label>
        Line
        <input name="line" type="number" min="1" required />
      </label>
    </>
  );
}
