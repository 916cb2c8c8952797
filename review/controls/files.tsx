import type { VNode } from "preact";
import { filesKey } from "#grader/model/copy";
import type { Result } from "#grader/model/results";
import type { Problem, SourceFile } from "#grader/model/submission";
import { builds, judgedFiles, takesFiles } from "#workflows/decide-files";
import { Form } from "./form.tsx";

const MOST_EDITED = 100_000;

/** Offered where the student's own files did not build or could not be graded. */
export function FilesToJudge({ grade, obstacle }: { grade: Result; obstacle?: string }): VNode | null {
  if (builds(grade) && !takesFiles(grade)) return null;
  const { chosen, repair, unjudged } = grade;
  const candidates = grade.problem?.candidates;
  const isRepairable = !unjudged && !builds(grade) && (chosen !== undefined || !takesFiles(grade));
  return (
    <section class="panel" id="files-to-judge" aria-label="The files to judge">
      {unjudged && (
        <p class="unjudged">
          <strong>The files are stored, and wait to be judged.</strong> {obstacle} They are judged as soon as
          someone with a compiler has these decisions and runs <code>grade</code> or <code>grade review</code>
          .
        </p>
      )}
      {repair?.stillFails && (
        <p>
          <strong>The copy that was judged does not build either.</strong> {repair.stillFails}
        </p>
      )}
      {candidates && <Pick grade={grade} candidates={candidates} />}
      {takesFiles(grade) && (
        <details class="decide" open={grade.problem && !candidates && !chosen}>
          <summary>Supply {chosen ? "other files" : "the files"} to grade</summary>
          <p class="quiet">They are graded as if the student had handed them in.</p>
          <FilesForm grade={grade} kind="supply" files={chosen ?? grade.sources} />
        </details>
      )}
      {isRepairable && (
        <details class="decide">
          <summary>Repair the files and judge again</summary>
          <p class="quiet">
            The other lines are then judged on your copy. The build's points stay lost, and the student sees
            what you changed.
          </p>
          <FilesForm grade={grade} kind="repair" files={judgedFiles(grade, { chosen })} />
        </details>
      )}
    </section>
  );
}

function FilesForm({
  grade,
  kind,
  files,
}: {
  grade: Result;
  kind: "supply" | "repair";
  files: SourceFile[];
}): VNode {
  return (
    <Form grades={[grade]} fixed={{ kind }} about={filesKey(files)} button="Build and judge">
      {files.map((file) => (
        <Editor file={file} isEditable={kind === "repair"} />
      ))}
      <label class="wide">
        Upload C++ files; each replaces the one of its name
        <input type="file" multiple accept=".cpp,.cc,.cxx,.h,.hh,.hpp,.hxx" />
      </label>
    </Form>
  );
}

function Editor({ file: { name, text }, isEditable }: { file: SourceFile; isEditable: boolean }): VNode {
  if (!isEditable)
    return (
      <label class="editor">
        <input type="checkbox" name="keep" value={name} checked /> Keep <code>{name}</code>
      </label>
    );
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
  grade: Result;
  candidates: NonNullable<Problem["candidates"]>;
}): VNode {
  return (
    <details class="decide" open={!grade.chosen}>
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
