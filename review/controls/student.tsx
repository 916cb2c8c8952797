import type { VNode } from "preact";
import { type GradedLine, isBlank, type Result } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import type { StudentControls } from "#reports/html/controls";
import { titleOf } from "#reports/html/words";
import { builds, takesFiles } from "#workflows/decide-files";
import { batchesOf } from "../batches.ts";
import { markingOf } from "../marking/queue.ts";
import type { Outlook } from "../outlook.ts";
import type { ReviewSession } from "../session.ts";
import { FilesToJudge } from "./files.tsx";
import { CommentForm, DeductionForm, Form, VerdictFields } from "./form.tsx";
import { History } from "./history.tsx";
import { LineCommentForm, LostComments, StaffNotes } from "./notes.tsx";
import { OtherFiles } from "./other-files.tsx";
import { chrome } from "./toolbar.tsx";

export function studentControls(
  grade: Result,
  outlook: Outlook,
  session: ReviewSession,
  files: string,
): StudentControls {
  const {
    results,
    scope: { blind },
  } = outlook;
  const hasNotes = outlook.staffNotesOf(grade).length > 0;
  const notes = (
    <section class="panel" id="staff-notes">
      <h2>Notes for staff</h2>
      <StaffNotes grade={grade} outlook={outlook} />
    </section>
  );
  const batches = batchesOf([grade]);
  return {
    ...chrome(outlook, session, grade),
    lead: (
      <>
        {batches.length > 0 && (
          <section class="panel">
            <h2>Decisions</h2>
            <History batches={batches} rubric={results.rubric} />
          </section>
        )}
        <LostComments grade={grade} />
        {hasNotes && notes}
        {(grade.otherFiles || grade.leftOut) && (
          <div class="panel">
            <OtherFiles grade={grade} files={files} blind={blind} />
          </div>
        )}
        {blind && (grade.unclaimed || takesFiles(grade) || !builds(grade)) && (
          <p class="panel" id="files-to-judge">
            To choose or repair files, or to move decisions, start <code>grade review</code> without{" "}
            <code>--blind</code>.
          </p>
        )}
        {!blind &&
          grade.unclaimed?.map((from) => (
            <section class="panel" data-open="">
              <Form grades={[grade]} fixed={{ kind: "move", from }} button="Move them here">
                <span class="wide">
                  The decisions under <code>{from}</code> match no student, and may be this one's. If they are
                  not, give them to their owner with <code>grade move</code>, or delete that file in{" "}
                  <code>decisions/</code>.
                </span>
              </Form>
            </section>
          ))}
        {!blind && <FilesToJudge grade={grade} obstacle={session.obstacle} />}
      </>
    ),
    forLines: (lines) => {
      const [{ id = "", decision } = {}] = lines;
      if (lines.length > 1 || !results.rubric.lines[id]?.by || isBlank(grade))
        return !grade.unjudged && <Rule grade={grade} lines={lines} rubric={results.rubric} />;
      return (
        <p class="decide">
          <a href={`../${markingOf(id, grade)}`}>{decision ? "Change the mark" : "Mark this line"}</a>
        </p>
      );
    },
    panel: (
      <>
        <section class="panel">
          <h2>Add a comment or a deduction</h2>
          <CommentForm grades={[grade]} />
          <LineCommentForm grade={grade} />
          <DeductionForm grades={[grade]} />
        </section>
        {!hasNotes && notes}
      </>
    ),
  };
}

function Rule({ grade, lines, rubric }: { grade: Result; lines: GradedLine[]; rubric: Rubric }): VNode {
  const ids = lines.map((line) => line.id);
  const waiting = lines.every((line) => line.verdict === "review");
  const several = ids.length > 1;
  return (
    <details class="decide" open={waiting}>
      <summary>{waiting ? "Settle" : "Overrule"}</summary>
      {waiting && several && (takesFiles(grade) || !builds(grade)) && (
        <p>
          To have the grader judge these, <a href="#files-to-judge">choose, supply or repair the files</a>.
        </p>
      )}
      <Form
        grades={[grade]}
        fixed={several ? { kind: "verdict" } : { kind: "verdict", lines: ids }}
        about={causeOf(lines, waiting)}
        button="Save"
      >
        {several && (
          <fieldset class="ticks">
            <legend>
              For each of these lines{" "}
              <button type="button" data-ticks>
                All or none
              </button>
            </legend>
            {ids.map((id) => (
              <label>
                <input type="checkbox" name="lines" value={id} checked /> {titleOf(rubric, id)}
              </label>
            ))}
          </fieldset>
        )}
        <VerdictFields waiting={waiting} each={several} />
      </Form>
    </details>
  );
}

/** Lines that wait share a form for as long as they share a cause, however many of them are left. */
function causeOf([first]: GradedLine[], waiting: boolean): string {
  return JSON.stringify(waiting ? first?.evidence : first?.id);
}
