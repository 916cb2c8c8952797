import type { VNode } from "preact";
import { FOLD_SCRIPT } from "#grader/model/names";
import { isGraded, type Results } from "#grader/model/results";
import type { SimilarLink } from "#grader/model/similarity";
import { LinkToSimilar } from "../../similar/link.tsx";
import { unmatchedText } from "../../unmatched.ts";
import type { ClassControls } from "../controls.ts";
import { renderDocument } from "../document.tsx";
import { Notice } from "../notice.tsx";
import { titleOf } from "../words.ts";
import { OtherEdition } from "./edition.tsx";
import { Figures } from "./figures.tsx";
import { suspectLines, type Tally, tallyLines } from "./groups.ts";
import { Histogram } from "./histogram.tsx";
import { Lines } from "./lines.tsx";
import { Marking } from "./marking.tsx";
import { byName, namerFor } from "./names.ts";
import { downloadsOf, Roster } from "./roster.tsx";
import { Ungraded } from "./ungraded.tsx";
import { Waiting } from "./waiting.tsx";

export function renderClass(stored: Results, controls?: ClassControls, similar?: SimilarLink): string {
  const results = { ...stored, students: byName(stored.students) };
  const { rubric, students } = results;
  const named = namerFor(students);
  const tallies = tallyLines(results);
  return renderDocument({
    title: `${rubric.title}: the class`,
    styles: ["class.css"],
    scripts: ["roster.js"],
    prelude: `const fold = ${FOLD_SCRIPT};`,
    results,
    controls,
    body: (
      <>
        <header class="overview">
          <div>
            <p class="eyebrow">{["Class report", ...downloadsOf(results)].join(" · ")}</p>
            <h1>{rubric.title}</h1>
            <Figures grades={students} />
            {similar && <LinkToSimilar link={similar} />}
          </div>
          <Histogram grades={students.filter(isGraded)} total={rubric.total} />
        </header>
        {results.sandbox === "limits" && (
          <Notice title="Graded without namespaces" tone="wait">
            <p>
              This run used <code>--sandbox limits</code>. Students' programs were kept from the course's
              files, but were less cut off from this machine than usual.
            </p>
          </Notice>
        )}
        <OtherEdition results={results} named={named} />
        <Suspects suspects={suspectLines(tallies, results)} results={results} />
        <Unmatched results={results} />
        <Ungraded grades={students} named={named} />
        <Waiting grades={controls?.queue ?? students} named={named} isPart={controls?.queue !== undefined} />
        <Marking results={results} named={named} controls={controls} />
        <Lines tallies={tallies} results={results} named={named} controls={controls} />
        <Roster results={results} named={named} />
        {controls?.panel}
      </>
    ),
  });
}

function Unmatched({ results: { unmatched } }: { results: Results }): VNode | null {
  if (!unmatched) return null;
  return (
    <Notice title="Decisions that count for nobody" tone="wait">
      <ul>
        {unmatched.map((each) => (
          <li>{unmatchedText(each)}</li>
        ))}
      </ul>
      <p>
        <code>grade move --from OLD --to NEW</code> hands them to another student or line.
      </p>
    </Notice>
  );
}

function Suspects({ suspects, results }: { suspects: Tally[]; results: Results }): VNode | null {
  if (suspects.length === 0) return null;
  return (
    <Notice title={`Nearly everyone lost ${suspects.length === 1 ? "this line" : "these lines"}`} tone="wait">
      <p>The rubric or the handout may be at fault. Read a few pages before you release the grades.</p>
      <ul>
        {suspects.map(({ lineId, lost }) => (
          <li>
            <a href={`#line-${lineId}`}>{titleOf(results.rubric, lineId)}</a>: {lost} of{" "}
            {results.students.filter(isGraded).length} graded
          </li>
        ))}
      </ul>
    </Notice>
  );
}
