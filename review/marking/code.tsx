import type { VNode } from "preact";
import type { Result } from "#grader/model/results";
import { Comment, commentsOn, Listing } from "#reports/html/parts";
import { type ShownFile, shownFiles } from "#reports/html/source/shown-files";
import { lostComments } from "../controls/notes.tsx";
import { plainTextOf, WRITE_UP } from "../other-file.ts";
import type { Outlook } from "../outlook.ts";

const MOST_CHARACTERS = 50_000;

interface WriteUp {
  path: string;
  text: string;
}

/** The write-ups that are plain text, and short enough to stand under the code. */
export function writeUpsOf(grade: Result, outlook: Outlook): WriteUp[] {
  return (grade.otherFiles ?? []).flatMap(({ path, hash }) => {
    const bytes = WRITE_UP.test(path) && outlook.otherFile(hash);
    const text = bytes ? plainTextOf(path, bytes) : undefined;
    return text && text.length <= MOST_CHARACTERS
      ? { path, text: outlook.readable(grade, text.replace(/\r\n?/g, "\n")) }
      : [];
  });
}

/** The student's own code with the TAs' comments, then the write-ups. */
export function Code({ grade, writeUps }: { grade: Result; writeUps: WriteUp[] }): VNode {
  const files = shownFiles(grade).filter(({ repaired }) => !repaired);
  return (
    <>
      {files.length === 0 && <p class="notice wait">{grade.problem?.message ?? "There is no C++ file."}</p>}
      {lostComments(grade).map(({ id, file, text }) => (
        <p class="notice wait">
          A comment in {file} has lost its line: <span class="written">{text}</span>{" "}
          <button type="button" data-place={id} data-file={file} data-text={text}>
            Place it
          </button>{" "}
          <RemoveButton id={id} />
        </p>
      ))}
      {files.map((file) => (
        <section class="fold">
          <h2>{file.source.name}</h2>
          <Listing file={file} remarks={remarksOn(file, grade)} />
        </section>
      ))}
      {writeUps.map(({ path, text }) => (
        <section class="fold">
          <h2>{path}</h2>
          <pre>{text}</pre>
        </section>
      ))}
    </>
  );
}

export function RemoveButton({ id }: { id: string }): VNode {
  return (
    <button type="button" data-undo={id}>
      Remove
    </button>
  );
}

function remarksOn(file: ShownFile, grade: Result): Map<number, VNode[]> {
  const remarks = new Map<number, VNode[]>();
  for (const { id, line = 0, text } of commentsOn(file, grade)) {
    const comment = (
      <Comment text={text}>
        <RemoveButton id={id} />
      </Comment>
    );
    remarks.set(line, [...(remarks.get(line) ?? []), comment]);
  }
  return remarks;
}
