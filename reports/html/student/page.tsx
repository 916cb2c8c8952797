import type { Result, Results } from "#grader/model/results";
import type { StudentControls } from "../controls.ts";
import { renderDocument } from "../document.tsx";
import { shownFiles } from "../source/shown-files.ts";
import { nameOf } from "../words.ts";
import { Files } from "./files.tsx";
import { Findings } from "./findings.tsx";
import { Heading } from "./heading.tsx";
import { Notices } from "./notices.tsx";
import { sortLines } from "./sort-lines.ts";
import type { View } from "./view.ts";

export function renderStudent(grade: Result, results: Results, controls?: StudentControls): string {
  const { rubric } = results;
  const view: View = { grade, rubric, controls, sorted: sortLines(grade, rubric), files: shownFiles(grade) };
  return renderDocument({
    title: `${rubric.title}: ${nameOf(grade)}`,
    styles: ["student.css", "maze.css", "code.css"],
    scripts: ["replay.js"],
    results,
    controls,
    body: (
      <>
        <Heading view={view} />
        <Notices view={view} />
        {controls?.lead}
        <Findings view={view} />
        <Files view={view} />
        {controls?.panel}
      </>
    ),
  });
}
