import type { VNode } from "preact";
import { fileStem } from "#grader/model/file-stem";
import type { Result } from "#grader/model/results";

interface Props {
  grade: Result;
  /** The address under which they are served. */
  files: string;
  blind?: boolean;
}

/** Documents come first, since a key opens the first. */
export function OtherFiles({ grade: { id, otherFiles }, files, blind }: Props): VNode | null {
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
