import type { ComponentChildren, VNode } from "preact";
import type { LineComment, Result } from "#grader/model/results";
import type { ShownFile } from "./shown-files.ts";

/** The TAs' comments on the lines that a listing shows. They are about the student's own code, never a repair. */
export function commentsOn(file: ShownFile, { lineComments = [] }: Result): LineComment[] {
  return lineComments.filter(
    ({ file: name, line = Infinity }) =>
      !file.repaired && name === file.source.name && line <= file.lines.length,
  );
}

export function Comment({ text, children }: { text: string; children?: ComponentChildren }): VNode {
  return (
    <p class="remark info">
      <strong>From a TA</strong> <span class="written">{text}</span> {children}
    </p>
  );
}
