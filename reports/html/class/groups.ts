import { type GradedLine, isGraded, type Result, type Results } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";

export interface Member {
  grade: Result;
  line: GradedLine;
}

/** The students who made one mistake on one line, or who wait on it for one reason. */
export interface Group {
  lineId: string;
  waiting: boolean;
  mistake: string;
  members: Member[];
}

export interface Tally {
  lineId: string;
  lost: number;
  waiting: number;
  /** Largest first. */
  groups: Group[];
}

/** Every line that the grader judges, with who lost it, the most often lost first. Only graded work counts. */
export function tallyLines({ rubric, students }: Results): Tally[] {
  const byLine = new Map(
    Object.keys(rubric.lines)
      .filter((id) => !rubric.lines[id]?.by)
      .map((id) => [id, new Map<string, Group>()]),
  );
  for (const grade of students.filter(isGraded)) {
    for (const line of grade.lines) {
      if (line.verdict !== "fail" && line.verdict !== "review") continue;
      const waiting = line.verdict === "review";
      const mistake = mistakeOf(line);
      const groups = byLine.get(line.id);
      const key = `${waiting} ${mistake}`;
      const group = groups?.get(key) ?? { lineId: line.id, waiting, mistake, members: [] };
      group.members.push({ grade, line });
      groups?.set(key, group);
    }
  }
  const tallies = [...byLine].map(([lineId, byMistake]) => {
    const groups = [...byMistake.values()].sort((a, b) => b.members.length - a.members.length);
    const sum = (waiting: boolean): number =>
      groups.reduce((total, group) => total + (group.waiting === waiting ? group.members.length : 0), 0);
    return { lineId, lost: sum(false), waiting: sum(true), groups };
  });
  return tallies.sort((a, b) => b.lost - a.lost || b.waiting - a.waiting);
}

/** Lines that nearly everyone lost. Classes under five, and lines of no points, are left out. */
export function suspectLines(tallies: Tally[], { rubric, students }: Results): Tally[] {
  const judged = students.filter(isGraded).length;
  return tallies.filter(({ lineId, lost }) => costs(rubric, lineId) && judged >= 5 && lost >= 0.8 * judged);
}

export function costs({ lines }: Rubric, lineId: string): boolean {
  return lines[lineId]?.points !== 0 || lines[lineId].cap !== undefined;
}

function mistakeOf(line: GradedLine): string {
  if (line.verdict === "fail" && line.found !== "fail") return "failed by a TA";
  return line.mistake ?? line.evidence[0]?.message ?? "no reason recorded";
}
