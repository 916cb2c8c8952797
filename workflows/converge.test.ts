import { mkdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "#grader/model/errors";
import { fail, forLines, review } from "#grader/model/finding";
import { isWaiting } from "#grader/model/results";
import { writeClassFile } from "#grader/store/record";
import { addDecisions } from "#testing/class-folder";
import { folderWith } from "#testing/folders";
import {
  examinationIn,
  file,
  gradeOf,
  recordOf,
  resultsOf,
  rubric,
  wrongOrder,
} from "#testing/sample-results";
import { commit, git, uploads } from "#testing/ta";
import { ClassFolder } from "./class-folder.ts";
import { decide } from "./decide.ts";

const unbuilt = { compiles: fail({ mistake: "syntax", message: "No build." }), walls: review("No build.") };

/** The class after each student has handed in this many times. */
function findingsOf(version: number) {
  const files = (text) => [file("maze.cpp", `// ${text} ${version}`)];
  const candidates = ["v1", "v2"].map((label) => ({ label, sources: files(label) }));
  const problem = { kind: "ambiguous", message: "Two versions.", candidates };
  return recordOf(
    resultsOf(
      gradeOf("ambiguous", forLines(Object.keys(rubric.lines), review(problem.message)), {
        submission: { sources: [], problem },
      }),
      gradeOf("unbuilt", unbuilt, { submission: { sources: files("unbuilt") } }),
    ),
  );
}

/** Stands in for the compiler. Two machines may disagree, as with two versions of g++. */
function judgementOf({ chosen, repaired }, ta: number) {
  const findings = {
    compiles: unbuilt.compiles,
    ...(repaired ? ta === 0 && { order: wrongOrder } : unbuilt),
  };
  return { ...examinationIn(gradeOf("any", findings)), repair: { by: "ta", sources: repaired ?? chosen } };
}

const KINDS = ["verdict", "deduction", "pick", "repair", "undo", "confirm", "regrade", "judge", "pull"];
const steps = fc.array(
  fc.record({
    kind: fc.constantFrom(...KINDS),
    ta: fc.nat(2),
    student: fc.nat(1),
    n: fc.nat(5),
    clock: fc.nat(3),
  }),
  { minLength: 20, maxLength: 40 },
);

function actionOf(kind: string, n: number, grade) {
  const ids = [grade.decisions[n % grade.decisions.length]?.decision.id];
  const verdict = { lines: [["walls", "order", "compiles"][n % 3]], verdict: n % 2 ? "pass" : "fail" };
  const files = uploads({ "maze.cpp": `// mended ${n}` });
  return {
    kind,
    reason: "Seen.",
    ids,
    candidate: n % 2,
    keep: [],
    files,
    ...(kind === "verdict" ? verdict : { points: n + 1 }),
  };
}

async function pull(into: string, from: string, ...options: string[]) {
  await Promise.all([into, from].map((clone) => commit(clone)));
  await git(into, "pull", "--no-rebase", "--no-edit", ...options, from, "main");
}

test("clones that have merged show the same scores, and charge each deduction once", async () => {
  const property = fc.asyncProperty(fc.integer({ min: 2, max: 3 }), steps, async (size, script) => {
    const home = folderWith();
    const clones = Array.from({ length: size }, (_, ta) => join(home, `${ta}`));
    mkdirSync(clones[0]);
    writeClassFile(join(clones[0], "findings.json"), findingsOf(0));
    await git(clones[0], "init", "-b", "main");
    await commit(clones[0]);
    for (const clone of clones.slice(1)) await git(home, "clone", clones[0], clone);

    const [deductions, undone] = [new Map(), new Set()];
    for (const [index, { kind, ta, student, n, clock }] of script.entries()) {
      const out = clones[ta % size];
      const folder = new ClassFolder(out);
      const results = folder.results();
      const grade = results.students[student];
      const copy = folder.copyOf(grade);
      // Where two have regraded, either side's findings will do.
      if (kind === "pull") await pull(out, clones[(ta + 1 + (n % (size - 1))) % size], "-Xtheirs");
      else if (kind === "regrade") writeClassFile(join(out, "findings.json"), findingsOf(n % 2));
      else if (kind === "judge") grade.unjudged && folder.addJudgement(grade, copy, judgementOf(copy, ta));
      else {
        const action = actionOf(kind, n, grade);
        try {
          const added = decide(action, grade, copy, results, {
            action: `a${index}`,
            by: `ta${ta}`,
            now: clock,
          });
          addDecisions(out, new Map([[grade.id, added]]));
          if (kind === "deduction") deductions.set(added[0].id, action.points);
          if (kind === "undo") undone.add(action.ids[0]);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }
    }
    for (const clone of clones.slice(1)) await pull(clones[0], clone, "-Xtheirs");
    for (const clone of clones.slice(1)) await git(clone, "pull", "--ff-only", clones[0], "main");

    const folders = clones.map((clone) => new ClassFolder(clone));
    const { students } = folders[0].results();
    for (const folder of folders) expect(folder.results().students).toEqual(students);
    const charged = students.flatMap(({ decisions }) =>
      decisions.filter(({ decision }) => decision.kind === "deduction"),
    );
    expect(charged.map(({ decision }) => decision.id).sort()).toEqual(
      [...deductions.keys()].filter((id) => !undone.has(id)).sort(),
    );
    for (const grade of students) {
      const all = folders[0].decisionsOf(grade);
      // Neither the order in which they arrived nor a line that a merge repeats changes anything.
      expect(folders[0].gradeOf(grade, all.toReversed())).toEqual(grade);
      const copy = folders[0].copyOf(grade);
      if (!isWaiting(grade)) expect(grade.repair?.sources).toEqual(copy.repaired ?? copy.chosen);
    }
  });
  await fc.assert(property, { seed: 3110, numRuns: 60, endOnFailure: true });
});
