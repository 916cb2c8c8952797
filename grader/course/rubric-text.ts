import { stringify } from "yaml";
import { assignmentNamed } from "../assignments/registry.ts";
import type { Rubric } from "../model/rubric.ts";
import { defaultRubric } from "./read-rubric.ts";

/** A rubric file that reads back as this rubric, where its tests and folders lie beside it. */
export function rubricFileText(rubric: Rubric): string {
  // A rubric file keeps each built-in line that it does not turn off.
  const off = Object.keys(defaultRubric(assignmentNamed(rubric.assignment)).lines).map((id) => [id, "off"]);
  const { digest: _digest, handedOut: _handedOut, ...own } = rubric;
  if (rubric.files) return stringify({ ...own, generatedMazes: undefined, settings: undefined });
  return stringify({ ...own, lines: { ...Object.fromEntries(off), ...rubric.lines } });
}
