import type { Result, Results } from "#grader/model/results";
import type { SimilarLink } from "#grader/model/similarity";
import { renderClass } from "./class/page.tsx";
import type { ClassControls, StudentControls } from "./controls.ts";
import { renderStudent } from "./student/page.tsx";

/** One self-contained page that can be sent to the student. Without `controls` it names no one else. */
export function studentPage(grade: Result, results: Results, controls?: StudentControls): string {
  return renderStudent(grade, results, controls);
}

/** The staff's overview. It links to `students/<file stem>.html`. */
export function classPage(results: Results, controls?: ClassControls, similar?: SimilarLink): string {
  return renderClass(results, controls, similar);
}
