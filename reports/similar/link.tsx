import type { VNode } from "preact";
import type { SimilarLink } from "#grader/model/similarity";
import { flaggedText } from "./words.ts";

/** The class page's way to the comparison. */
export function LinkToSimilar({ link: { flagged, isOutdated } }: { link: SimilarLink }): VNode {
  return (
    <p>
      <a href="similar.html">Similar work</a>:{" "}
      {isOutdated ? (
        <>
          the comparison is out of date. Run <code>grade similar</code> again.
        </>
      ) : (
        `${flaggedText(flagged).toLowerCase()}.`
      )}
    </p>
  );
}
