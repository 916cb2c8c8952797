import type { GradedLine, Result, Results } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";

const RUBRIC: Rubric = {
  version: 1,
  assignment: "findexit",
  title: "FindExit",
  total: 100,
  seed: 1,
  generatedMazes: 0,
  build: { compiler: "g++", flags: [], linkFlags: [] },
  limits: {
    cpuSeconds: 2,
    sleepSeconds: 20,
    memoryMb: 512,
    stackMb: 8,
    outputMb: 4,
    diskMb: 16,
    processes: 16,
    compileSeconds: 10,
    submissionSeconds: 25,
  },
  strict: {},
  settings: {},
  lines: {
    order: { title: "Moves go N, E, S, W", hint: "Which call comes first?", points: 10 },
    walls: { title: "Walls stop the search", hint: "What happens on a wall?", points: 5 },
  },
};

export function lineOf(
  id: string,
  verdict: GradedLine["verdict"],
  evidence: GradedLine["evidence"] = [],
): GradedLine {
  const deducted = verdict === "fail" || verdict === "review" ? (RUBRIC.lines[id]?.points ?? 0) : 0;
  return { id, verdict, found: verdict, deducted, evidence, notes: [] };
}

/** Results for the export formats to draw, without running a compiler. */
export function resultsOf(...students: (Partial<Result> & { id: string })[]): Results {
  const grades = students.map(
    ({ lines = [lineOf("order", "pass"), lineOf("walls", "pass")], ...student }): Result => ({
      score: lines.reduce((left, { deducted }) => left - deducted, RUBRIC.total),
      open: lines.reduce((open, line) => open + (line.verdict === "review" ? line.deducted : 0), 0),
      mazesRun: 1,
      lines,
      notes: [],
      decisions: [],
      fingerprint: "0",
      sources: [{ name: "maze.cpp", path: "src/maze-1.cpp", text: "// one\n// two\n" }],
      ignored: [],
      ...student,
    }),
  );
  return {
    version: 1,
    assignment: "findexit",
    grader: "test",
    compiler: "g++",
    sandbox: "bubblewrap",
    rubric: RUBRIC,
    mazes: [],
    students: grades,
  };
}
