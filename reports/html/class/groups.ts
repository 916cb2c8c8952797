import { type Grade, type GradedLine, isBlank, type Results } from "#grader/model/grade";

export interface Member {
  grade: Grade;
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

/** Every rubric line with who lost it, the most often lost first. A blank submission made no mistake. */
export function tallyLines({ rubric, students }: Results): Tally[] {
  const byLine = new Map(Object.keys(rubric.lines).map((id) => [id, new Map<string, Group>()]));
  for (const grade of students.filter((each) => !isBlank(each))) {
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

/** Lines that nearly everyone lost. A few students prove nothing, nor does a line that costs nothing. */
export function suspectLines(tallies: Tally[], { rubric, students }: Results): Tally[] {
  const judged = students.filter((grade) => !isBlank(grade)).length;
  return tallies.filter(({ lineId, lost }) => {
    const rule = rubric.lines[lineId];
    const costs = rule !== undefined && (rule.points > 0 || rule.cap !== undefined);
    return costs && judged >= 5 && lost >= 0.8 * judged;
  });
}

function mistakeOf(line: GradedLine): string {
  if (line.verdict === "fail" && line.found !== "fail") return "failed by a TA";
  return line.mistake ?? line.evidence[0]?.message ?? "no reason recorded";
}
