import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Toolchain } from "#grader/build/toolchain";
import { loadCourse } from "#grader/course/course";
import { submissionFor } from "#grader/course/detect";
import { Grader } from "#grader/grader";
import type { Result } from "#grader/model/results";
import { inspectHost } from "#grader/sandbox/host";
import { Sandbox } from "#grader/sandbox/sandbox";
import { Cache } from "#grader/store/cache";
import { entryAt } from "#workflows/grade-in-memory";
import { differs, type PlainRun, plainRun } from "./baseline.ts";
import type { Plan } from "./operator.ts";
import type { Solution } from "./solution.ts";
import type { Subject } from "./subjects.ts";
import { linesOf, type Trial } from "./trial.ts";

/** Grades the subjects, and leaves the files and the grade of each in `outDir`. */
export async function runTrials(
  plan: Plan,
  subjects: Subject[],
  outDir: string,
  onTrial?: (trial: Trial) => void,
): Promise<Trial[]> {
  const course = await loadCourse({ assignment: plan.assignment });
  const grader = new Grader(course, { cache: new Cache(outDir) });
  const toolchain = new Toolchain(
    await Sandbox.open(inspectHost(course.rubric.build.compiler, "bubblewrap")),
  );
  const examples = plan.examples(course.rubric);
  const run = (files: Solution["files"]): Promise<PlainRun | undefined> =>
    plainRun(
      toolchain,
      course.rubric,
      files,
      examples.map(({ maze }) => maze),
    );
  const originals = new Map<Solution, Promise<PlainRun | undefined>>();

  const trialOf = async (subject: Subject): Promise<Trial | undefined> => {
    const { id, kind, settles, summary, solution } = subject;
    const plain = await run(subject.files);
    if (!plain && kind === "rewrite") throw new Error(`The rewrite ${id} does not build.`);
    if (!plain || (kind === "mutant" && plain.warns && isChargedForWarning(plan, subject))) return undefined;
    if (!originals.has(solution)) originals.set(solution, run(solution.files));
    const grade = await gradeSubject(grader, subject, join(outDir, plan.assignment, id));
    return {
      ...{ id, kind, settles, summary, ...linesOf(grade) },
      differsFromSample: differs(
        plain.outputs,
        examples.map(({ output }) => output),
      ),
      differsFromOriginal: differs(plain.outputs, (await originals.get(solution))?.outputs ?? []),
    };
  };

  const trials: (Trial | undefined)[] = [];
  const queue = subjects.entries();
  const work = async (): Promise<void> => {
    for (const [index, subject] of queue) {
      const trial = await trialOf(subject);
      trials[index] = trial;
      if (trial) onTrial?.(trial);
    }
  };
  try {
    await Promise.all(Array.from({ length: availableParallelism() }, work));
  } finally {
    toolchain.sandbox.close();
    await grader.close();
  }
  return trials.filter((trial) => trial !== undefined);
}

/** Such a mutant has two mistakes, and would count as caught for the warning alone. */
function isChargedForWarning({ warningLine }: Plan, { settles }: Subject): boolean {
  return warningLine !== undefined && !settles?.includes(warningLine);
}

async function gradeSubject(grader: Grader, { files }: Subject, folder: string): Promise<Result> {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text, "latin1");
  const { student, load } = await entryAt(folder);
  const grade = await grader.grade(await submissionFor(grader.course.assignment, student, await load()));
  writeFileSync(`${folder}.json`, JSON.stringify(grade));
  return grade;
}
