import { baseName, safeName } from "#grader/model/file-names";
import { Allowance } from "../limits.ts";
import type { UploadFile } from "../upload.ts";
import type { Contents } from "./contents.ts";
import { contentOf } from "./prefer.ts";
import { type Choice, FOLLOWING_STEPS, namedSteps, type Step, type WantedFiles } from "./steps.ts";

export const MAX_CANDIDATES = 8;
const MAX_TRIES = 64;
const MAX_GRADED_FILES = 50;

/** Every different set of files that could be the one to grade, up to `MAX_CANDIDATES`. */
export async function selections(
  files: UploadFile[],
  wanted: WantedFiles,
  contents: Contents,
): Promise<UploadFile[][]> {
  const byContent = new Map<string, UploadFile[]>();
  let tries = 0;
  for await (const chosen of complete({ chosen: [], rest: files, wanted, contents }, namedSteps(wanted))) {
    const key = JSON.stringify(chosen.map(contentOf).sort());
    if (!byContent.has(key)) byContent.set(key, await namedAsIncluded(chosen, contents));
    tries += 1;
    if (byContent.size === MAX_CANDIDATES || tries === MAX_TRIES) break;
  }
  return [...byContent.values()];
}

/** Follows each side of a tie, so that a TA is offered whole programs. */
async function* complete(choice: Choice, [step, ...later]: Step[]): AsyncGenerator<UploadFile[]> {
  const tied = step ? await step(choice) : await follow(choice);
  if (tied.length === 0) {
    if (step) yield* complete(choice, later);
    else yield choice.chosen;
  }
  for (const file of tied) yield* complete(adding(file, choice), later);
}

async function follow(choice: Choice): Promise<UploadFile[]> {
  for (const step of FOLLOWING_STEPS) {
    const tied = await step(choice);
    if (tied.length > 0) return tied;
  }
  return [];
}

function adding(file: UploadFile, choice: Choice): Choice {
  const chosen = [...choice.chosen, file];
  Allowance.ofCount(MAX_GRADED_FILES, "files in one program").spend(chosen.length);
  const name = file.name.toLowerCase();
  const rest = choice.rest.filter((other) => other.name.toLowerCase() !== name && other.bytes !== file.bytes);
  return { ...choice, chosen, rest };
}

/** Leaves a file the name `list-1.h` when that is what the student's code includes. */
async function namedAsIncluded(chosen: UploadFile[], contents: Contents): Promise<UploadFile[]> {
  const isIncluded = async (name: string): Promise<boolean> => {
    for (const file of chosen) if (await contents.includes(file, name)) return true;
    return false;
  };
  const named = [];
  for (const file of chosen) {
    const handedIn = safeName(baseName(file.path));
    const isFree = chosen.every(({ name }) => name.toLowerCase() !== handedIn.toLowerCase());
    const keepsIt = isFree && (await isIncluded(handedIn)) && !(await isIncluded(file.name));
    named.push(keepsIt ? { ...file, name: handedIn } : file);
  }
  return named;
}
