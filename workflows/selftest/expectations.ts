import { existsSync } from "node:fs";
import { readInput } from "#grader/course/read-input";
import { suggestion } from "#grader/course/suggestion";
import { gatedScore, isBlank, type Result } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import { isLost, scoreOf } from "#reports/explanation";

export interface Outcome {
  isMet: boolean;
  says: string;
  /** True if the grade's feedback shows what went wrong. */
  isExplained?: boolean;
}

export type Expectation = (grade: Result, rubric: Rubric) => Outcome;

const MAX_KB = 16;

export const fullMarks: Expectation = (grade, rubric) => {
  const isMet = gatedScore(grade) === rubric.total;
  const says = `scores ${scoreOf(grade, rubric)}${isMet ? "" : ", and must get full marks"}`;
  return { isMet, says, isExplained: true };
};

export const noMarks: Expectation = (grade, rubric) => {
  const isMet = grade.score + grade.open === 0;
  const advice = ", so a student would get that for no work. Leave more of it to be written.";
  return { isMet, says: `scores ${scoreOf(grade, rubric)}${isMet ? "" : advice}` };
};

/** The lines that a note lists must fail, and no others. `id?` may go either way. */
export function notedLosses(note: string): Expectation {
  return (grade, rubric) => {
    const judged = grade.lines.filter(({ unmarked }) => !unmarked);
    const lost = judged.filter(isLost);

    const ids = isBlank(grade) ? "every line" : lost.map(({ id }) => id).join(", ") || "nothing";
    if (!existsSync(note)) {
      return { isMet: false, says: `write ${note} with the lines that it must lose. Now it loses ${ids}.` };
    }
    const words = wordsOf(readInput(note, MAX_KB));
    const noted = words.map((word) => word.replace(/\?$/, ""));
    const known = Object.keys(rubric.lines);
    const unknown = noted.find((id) => !known.includes(id));
    if (unknown !== undefined) {
      const meant = suggestion(unknown, known);
      const advice = meant ? `Did you mean "${meant}"?` : `Choose from ${known.join(", ")}.`;
      return { isMet: false, says: `${note}: the rubric has no line "${unknown}". ${advice}` };
    }
    const surprises = judged.flatMap(({ id, verdict }) => {
      if (words.includes(`${id}?`)) return [];
      if (verdict === "review") return `${id} waits for a TA`;
      if (noted.includes(id)) return verdict === "fail" ? [] : `it does not lose ${id}`;
      return verdict === "fail" ? `it loses ${id}, which is not noted` : [];
    });
    return surprises.length === 0
      ? { isMet: true, says: `loses ${ids}, as noted` }
      : { isMet: false, says: surprises.join("; "), isExplained: lost.some(({ id }) => !noted.includes(id)) };
  };
}

/** Takes a list with any of the usual separators or bullets. */
function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .replace(/#.*/g, "")
    .split(/[\s,;]+/)
    .filter((word) => !/^[-*]?$/.test(word));
}
