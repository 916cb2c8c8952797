import type { VNode } from "preact";
import { fileStem } from "#grader/model/file-stem";
import type { Result } from "#grader/model/results";

interface Props {
  grade: Result;
  /** The address under which they are served. */
  files: string;
  blind?: boolean;
}

const MOST_LEFT_OUT = 20;

/** What a student handed in beside the code: the files that a TA can open, and those that were left out. */
export function OtherFiles(props: Props): VNode {
  const { leftOut = [] } = props.grade;
  return (
    <>
      <Links {...props} />
      {leftOut.length > 0 && (
        <div class="notice wait left-out">
          <strong>Handed in, but not here.</strong> Look in the download before you mark anything as missing.
          <ul>
            {leftOut.slice(0, MOST_LEFT_OUT).map(({ path, reason }) => (
              <li>
                <code>{path}</code> {reason}
              </li>
            ))}
            {leftOut.length > MOST_LEFT_OUT && <li>and {leftOut.length - MOST_LEFT_OUT} more</li>}
          </ul>
        </div>
      )}
    </>
  );
}

/** Documents come first, since a key opens the first. */
function Links({ grade: { id, otherFiles }, files, blind }: Props): VNode | null {
  if (!otherFiles) return null;
  const isDocument = (path: string): boolean =>
    /\.(pdf|docx?|odt|rtf|pages|png|jpe?g|gif|webp|svg|heic)$/i.test(path);
  const sorted = otherFiles.toSorted((a, b) => Number(isDocument(b.path)) - Number(isDocument(a.path)));
  const addressOf = (hash: string, path: string): string =>
    [files, encodeURIComponent(fileStem(id)), hash, encodeURIComponent(path.replace(/^.*\//s, ""))].join("/");
  return (
    <p class="other-files">
      Other files:{" "}
      {sorted.map(({ path, hash }) => [
        <a href={addressOf(hash, path)} target="_blank" rel="noopener noreferrer">
          {path}
        </a>,
        " ",
      ])}
      {blind && sorted.some(({ path }) => isDocument(path)) && (
        <span class="quiet">Names inside documents and pictures are not hidden.</span>
      )}
    </p>
  );
}
