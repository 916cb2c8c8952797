import { createHash } from "node:crypto";
import type { ComponentChildren, VNode } from "preact";
import type { Result } from "#grader/model/results";
import { type Action, MOST_CHARACTERS } from "#workflows/action";
import { addressOf } from "../revision.ts";

interface Props {
  grades: Result[];
  /** The part of the action that the TA does not fill in. */
  fixed: Partial<Action> & Pick<Action, "kind">;
  /** With the kind, tells the forms of a page apart. It must not change when a decision is made. */
  about?: string;
  button: string;
  children?: ComponentChildren;
}

/** client/reports/ sends `data-action` with the fields added, and keeps drafts under `data-draft`. */
export function Form({ grades, fixed, about, button, children }: Props): VNode {
  const address = addressOf(grades);
  const draft = createHash("sha256").update(JSON.stringify([fixed.kind, about]));
  return (
    <form
      data-action={JSON.stringify({ ...fixed, ...address })}
      data-draft={draft.digest("hex").slice(0, 12)}
    >
      {children}
      <button type="submit">{button}</button>
      <output />
      <p role="alert" />
    </form>
  );
}

export function Reason({ required }: { required: boolean }): VNode {
  return (
    <label class="wide">
      Reason{required ? "" : " (optional)"}, shown to the student
      <input name="reason" maxLength={MOST_CHARACTERS} required={required} autocomplete="off" />
    </label>
  );
}

export function PointsOff({ placeholder, each }: { placeholder?: string; each?: boolean }): VNode {
  return (
    <label>
      Points off{each && " each"}
      <input
        name="points"
        type="number"
        min="0"
        step="0.01"
        placeholder={placeholder}
        required={!placeholder}
      />
    </label>
  );
}

export function VerdictFields({ waiting, each }: { waiting: boolean; each?: boolean }): VNode {
  return (
    <>
      <fieldset class="verdict" aria-label="Verdict">
        <label>
          <input type="radio" name="verdict" value="pass" required /> Pass
        </label>
        <label>
          <input type="radio" name="verdict" value="fail" /> Fail
        </label>
      </fieldset>
      <Reason required={!waiting} />
      <PointsOff placeholder="by rubric" each={each} />
    </>
  );
}

export function CommentForm({ grades, about }: { grades: Result[]; about?: string }): VNode {
  return (
    <Form grades={grades} fixed={{ kind: "comment" }} about={about} button="Comment">
      <label class="wide">
        Comment, shown to the student
        <textarea name="text" rows={2} maxLength={MOST_CHARACTERS} required />
      </label>
    </Form>
  );
}

export function DeductionForm({ grades, about }: { grades: Result[]; about?: string }): VNode {
  return (
    <Form grades={grades} fixed={{ kind: "deduction" }} about={about} button="Deduct">
      <Reason required />
      <PointsOff each={grades.length > 1} />
    </Form>
  );
}
