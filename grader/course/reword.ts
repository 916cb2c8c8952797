import type { Assignment } from "../assignments/assignment.ts";
import type { Rubric } from "../model/rubric.ts";
import { defaultRubric } from "./read-rubric.ts";

/** Puts the titles and hints into the edition's words, unless the instructor has written their own. */
export function reworded(rubric: Rubric, assignment: Assignment): Rubric {
  const { words } = assignment;
  if (!words) return rubric;
  const phrases = Object.keys(words).map((phrase) => phrase.replace(/[^\w ]/g, "\\$&"));
  const pattern = RegExp(`(?<!\\w)(?:${phrases.join("|")})(?!\\w)`, "g");
  const builtIn = defaultRubric(assignment).lines;
  const lines = Object.entries(rubric.lines).map(([id, line]) => {
    const textOf = (field: "title" | "hint"): string =>
      line[field] === builtIn[id]?.[field]
        ? line[field].replace(pattern, (word) => words[word] ?? word)
        : line[field];
    return [id, { ...line, title: textOf("title"), hint: textOf("hint") }];
  });
  return { ...rubric, lines: Object.fromEntries(lines) };
}
