import type { VNode } from "preact";
import type { Grade } from "#grader/model/grade";
import type { Problem, SourceFile } from "#grader/model/submission";
import { judgedFiles } from "#grader/workflows/decide";
import { Form } from "./form.tsx";

const MOST_EDITED = 100_000;

/** Offered where the student's own files did not build or could not be graded. */
export function Repair({ grade }: { grade: Grade }): VNode | null {
  const built = grade.lines.every(({ id, found }) => id !== "compiles" || found === "pass");
  if (built && !grade.problem && !grade.repair) return null;
  const candidates = grade.problem?.candidates;
  const blocked = !grade.repair && grade.lines.some((line) => line.verdict === "review");
  return (
    <section class="panel" aria-label="The files to judge" data-open={blocked ? "" : undefined}>
      {candidates && <Pick grade={grade} candidates={candidates} />}
      <details class="decide" open={blocked && grade.problem && !candidates}>
        <summary>{grade.problem ? "Supply the files to grade" : "Repair the files and judge again"}</summary>
        <p class="quiet">
          The other lines are then judged on your copy.
          {!grade.problem && " The build's points stay lost, and the student sees what you changed."}
        </p>
        <Form grades={[grade]} fixed={{ kind: "repair" }} about={grade.fingerprint} button="Build and judge">
          {judgedFiles(grade).map((file) => (
            <Editor file={file} />
          ))}
          <label class="wide">
            Upload C++ files; each replaces the one of its name
            <input type="file" multiple accept=".cpp,.cc,.cxx,.h,.hh,.hpp,.hxx" />
          </label>
        </Form>
      </details>
    </section>
  );
}

function Editor({ file: { name, text } }: { file: SourceFile }): VNode {
  return (
    <details class="editor">
      <summary>
        Edit <code>{name}</code>
      </summary>
      {text.length > MOST_EDITED ? (
        <p>This file is too long to edit here. Upload a repaired one.</p>
      ) : (
        <textarea name={`file ${name}`} aria-label={name} rows={18} spellcheck={false} wrap="off">
          {/* HTML drops a text area's first newline. */}
          {`\n${text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n")}`}
        </textarea>
      )}
      <label>
        <input type="checkbox" name="keep" value={name} checked /> Part of the program
      </label>
    </details>
  );
}

function Pick({
  grade,
  candidates,
}: {
  grade: Grade;
  candidates: NonNullable<Problem["candidates"]>;
}): VNode {
  return (
    <details class="decide" open={!grade.repair}>
      <summary>Choose the files to grade</summary>
      <Form grades={[grade]} fixed={{ kind: "pick" }} button="Grade these">
        {candidates.map(({ label, sources }, index) => (
          <div class="candidate">
            <label>
              <input type="radio" name="candidate" value={index} required /> {label}
            </label>
            {sources.map(({ path, text }) => (
              <details>
                <summary>
                  <code>{path}</code>
                </summary>
                <pre>{text.slice(0, MOST_EDITED).replaceAll("\r\n", "\n")}</pre>
              </details>
            ))}
          </div>
        ))}
      </Form>
    </details>
  );
}
