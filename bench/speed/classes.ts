import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plan } from "../accuracy/operator.ts";
import { SEED, subjectsOf } from "../accuracy/plans.ts";
import { type Subject, shuffled } from "../accuracy/subjects.ts";

/** Distinct programs, correct and faulty by turns, with whatever crashes and hangs the faulty ones hold. */
export async function programsOf(plan: Plan, count: number): Promise<Subject[]> {
  const subjects = shuffled(await subjectsOf(plan), ({ id }) => [SEED, id]);
  const correct = subjects.filter(({ kind }) => kind === "rewrite").slice(0, Math.ceil(count / 2));
  const faulty = subjects.filter(({ kind }) => kind === "mutant").slice(0, count - correct.length);
  return shuffled([...correct, ...faulty], ({ id }) => id);
}

/** Every file ends in a comment of its student's own, so that no work can be shared between two students. */
export function writeClass(folder: string, programs: Pick<Subject, "files">[], size: number): string[] {
  return Array.from({ length: size }, (_, index) => {
    const student = join(folder, `student-${String(index).padStart(4, "0")}`);
    mkdirSync(student, { recursive: true });
    for (const [name, text] of Object.entries(programs[index % programs.length]?.files ?? {})) {
      const comment = /\.(cpp|h)$/.test(name) ? `\n// ${index}\n` : "";
      writeFileSync(join(student, name), text + comment, "latin1");
    }
    return student;
  });
}
