import type { VNode } from "preact";
import { filesKey } from "#grader/model/copy";
import type { Repair } from "#grader/model/examination";
import { isBlank, isGraded, type Result } from "#grader/model/results";
import type { Problem, SourceFile } from "#grader/model/submission";
import { Diff } from "../evidence/diff.tsx";
import { Notice } from "../notice.tsx";
import { Place } from "../source/listing.tsx";
import { plainText } from "../source/shown-files.ts";
import { count } from "../words.ts";
import type { View } from "./view.ts";

const PROBLEMS: Record<Problem["kind"], string> = {
  unreadable: "The submission could not be read",
  "too-large": "The submission is too large to grade",
  ambiguous: "It is not clear which files to grade",
  "other-assignment": "This looks like another assignment",
  "grader-fault": "The grader failed, through no fault of yours",
};

const HAND_IN_AGAIN =
  "Ask your instructor how to hand in the source files alone. Until then this score is not your grade.";
const NEXT_STEPS: Record<Problem["kind"], string> = {
  unreadable: HAND_IN_AGAIN,
  "too-large": HAND_IN_AGAIN,
  ambiguous: "Tell a TA which files you meant. Until they are graded, this score is not your grade.",
  "other-assignment": HAND_IN_AGAIN,
  "grader-fault": "You need do nothing. Your work will be graded again, and this score is not your grade.",
};

/** What a reader must know before the findings. */
export function Notices({ view: { grade, files } }: { view: View }): VNode {
  const { problem, repair, decisions, lineComments = [] } = grade;
  const stale = decisions.filter((each) => each.stale).length;
  const comments = decisions.flatMap(({ decision, stale }) =>
    decision.kind === "comment" ? { text: decision.text, stale } : [],
  );
  return (
    <>
      {problem && !repair && !grade.chosen && (
        <Notice title={PROBLEMS[problem.kind]} tone="wait">
          <p>{problem.message}</p>
          {problem.candidates && (
            <ul>
              {problem.candidates.map(({ label }) => (
                <li>{label}</li>
              ))}
            </ul>
          )}
          {!isGraded(grade) && (
            <p>
              <strong>What to do:</strong> {NEXT_STEPS[problem.kind]}
            </p>
          )}
        </Notice>
      )}
      {isBlank(grade) && (
        <Notice title="There was no work to grade" tone="wait">
          <p>
            <strong>What to do:</strong> If you handed in the wrong files, tell your instructor.
          </p>
        </Notice>
      )}
      {stale > 0 && (
        <Notice title="The files changed after a TA looked at them" tone="wait">
          <p>
            {count(stale, "decision")} about the earlier files must be confirmed or undone by a TA. Until then
            the score is not final.
          </p>
        </Notice>
      )}
      {comments.length + lineComments.length > 0 && (
        <Notice title="From a TA" tone="info">
          {comments.map(({ text, stale }) => (
            <p class="written">
              {text}
              {stale && <em> The files have changed since.</em>}
            </p>
          ))}
          {lineComments.map(({ file, line, text }) => (
            <p>
              <Place name={file} line={line} file={files.find(({ source }) => source.name === file)} />{" "}
              <span class="written">{text}</span>
              {line === undefined && <em> That line has changed since.</em>}
            </p>
          ))}
        </Notice>
      )}
    </>
  );
}

export function RepairNotice({ grade, repair }: { grade: Result; repair: Repair }): VNode {
  const { chosen, problem } = grade;
  const isRepaired = !chosen || filesKey(chosen) !== filesKey(repair.sources);
  return (
    <>
      {chosen && (
        <Notice title="A TA picked the files to grade" tone="info">
          {problem && <p class="quiet">{problem.message}</p>}
          <p>Graded: {chosen.map((file) => file.path).join(", ")}.</p>
        </Notice>
      )}
      {isRepaired && <Changes before={chosen ?? grade.sources} repair={repair} />}
    </>
  );
}

function Changes({ before, repair }: { before: SourceFile[]; repair: Repair }): VNode {
  const changes = repair.sources.flatMap((copy) => {
    const own = before.find((file) => file.name === copy.name);
    const [left, right] = [own ? plainText(own) : "", plainText(copy)];
    return left === right ? [] : { name: copy.name, left, right };
  });
  const dropped = before.filter((own) => !repair.sources.some((copy) => copy.name === own.name));
  return (
    <Notice title="The rest was judged on a repaired copy" tone="info">
      <p>
        {repair.by === "ta" && !repair.changes
          ? "A TA made this change"
          : "The grader mended what the compiler complained of"}
        , so that your work on the other lines still counts.
      </p>
      {repair.changes && (
        <ul>
          {repair.changes.map((change) => (
            <li>{change}</li>
          ))}
        </ul>
      )}
      {changes.map(({ name, left, right }) => (
        <Diff left={left} right={right} headings={[`Your ${name}`, "Repaired"]} />
      ))}
      {repair.stillFails && (
        <p>
          <strong>This copy does not build either.</strong> {repair.stillFails}
        </p>
      )}
      {dropped.length > 0 && <p>Left out: {dropped.map((file) => file.name).join(", ")}.</p>}
    </Notice>
  );
}
