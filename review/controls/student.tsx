import type { VNode } from "preact";
import type { Grade, GradedLine, Results } from "#grader/model/grade";
import type { Rubric } from "#grader/model/rubric";
import type { StudentControls } from "#reports/html/controls";
import { titleOf } from "#reports/html/words";
import { batchesOf } from "../batches.ts";
import { CommentForm, DeductionForm, Form, VerdictFields } from "./form.tsx";
import { History } from "./history.tsx";
import { Repair } from "./repair.tsx";
import { chrome } from "./toolbar.tsx";

export function studentControls(grade: Grade, results: Results, by: string): StudentControls {
  const batches = batchesOf([grade]);
  return {
    ...chrome(results, by, grade),
    lead: (
      <>
        {batches.length > 0 && (
          <section class="panel">
            <h2>Decisions</h2>
            <History batches={batches} />
          </section>
        )}
        <Repair grade={grade} />
      </>
    ),
    forLines: (lines) => <Rule grade={grade} lines={lines} rubric={results.rubric} />,
    panel: (
      <section class="panel">
        <h2>Add a comment or a deduction</h2>
        <CommentForm grades={[grade]} />
        <DeductionForm grades={[grade]} />
      </section>
    ),
  };
}

function Rule({ grade, lines, rubric }: { grade: Grade; lines: GradedLine[]; rubric: Rubric }): VNode {
  const ids = lines.map((line) => line.id);
  const waiting = lines.every((line) => line.verdict === "review");
  const several = ids.length > 1;
  return (
    <details class="decide" open={waiting}>
      <summary>{waiting ? "Settle" : "Overrule"}</summary>
      <Form
        grades={[grade]}
        fixed={several ? { kind: "verdict" } : { kind: "verdict", lines: ids }}
        about={ids.join()}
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
        <VerdictFields waiting={waiting} />
      </Form>
    </details>
  );
}
