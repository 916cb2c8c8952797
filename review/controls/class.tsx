import type { VNode } from "preact";
import type { Group } from "#reports/html/class/groups";
import type { ClassControls } from "#reports/html/controls";
import { count } from "#reports/html/words";
import { batchesOf } from "../batches.ts";
import { markingOf } from "../marking/queue.ts";
import type { Outlook } from "../outlook.ts";
import type { ReviewSession } from "../session.ts";
import { CommentForm, DeductionForm, Form, VerdictFields } from "./form.tsx";
import { History } from "./history.tsx";
import { ItemHistory } from "./items.tsx";
import { ClassNotes } from "./notes.tsx";
import { chrome } from "./toolbar.tsx";

const LATEST = 30;

export function classControls(outlook: Outlook, session: ReviewSession): ClassControls {
  const { results } = outlook;
  // Older decisions for one student are on that student's page. A group's can only be undone here, so all are listed.
  const batches = batchesOf(results.students).filter(
    ({ grades }, index) => index < LATEST || grades.length > 1,
  );
  return {
    ...chrome(outlook, session),
    forGroup: (group) => <RuleGroup group={group} outlook={outlook} />,
    queue: outlook.scope.part && outlook.queue,
    markingOf,
    panel: (
      <>
        <ClassNotes outlook={outlook} />
        <ItemHistory outlook={outlook} />
        {batches.length > 0 && (
          <section class="panel" id="decisions">
            <h2>Latest decisions</h2>
            <History batches={batches} rubric={results.rubric} named />
          </section>
        )}
      </>
    ),
  };
}

/** Leaves out the students of other TAs' parts, and those whom a TA has already ruled on. */
function RuleGroup({ group, outlook }: { group: Group; outlook: Outlook }): VNode | null {
  const { lineId, mistake, waiting } = group;
  const own = new Set(outlook.queue);
  const members = group.members.filter(({ grade }) => own.has(grade));
  const grades = members.filter(({ line }) => line.decision === undefined).map(({ grade }) => grade);
  if (grades.length === 0) return null;
  const about = `${lineId} ${waiting} ${mistake}`;
  const others = members.length - grades.length;
  return (
    <details class="decide">
      <summary>
        Decide for {count(grades.length, "student")}
        {outlook.scope.part && " in your part"}
        {others > 0 && ` (not the ${others} already decided)`}
      </summary>
      <Form grades={grades} fixed={{ kind: "verdict", lines: [lineId] }} about={about} button="Save">
        <VerdictFields waiting={waiting} />
      </Form>
      <CommentForm grades={grades} about={about} />
      <DeductionForm grades={grades} about={about} />
    </details>
  );
}
