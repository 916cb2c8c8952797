import { join } from "node:path";
import { split } from "shlex";
import { type Case, type LineTests, sizeOf } from "../judging/tests/own-tests.ts";
import { COURSE } from "../model/course-layout.ts";
import { InputError } from "../model/errors.ts";
import { flawOf } from "../sandbox/input.ts";
import { cleaned, isFolder, readFolder, TEST_LIMITS } from "./read-folder.ts";

const PART = /^(.+?)\.(?:(in|out|ans|args)|files\/(.+))$/is;

/** The cases in a folder, the smallest first. */
export function readCases(folder: string, hasModel: boolean): LineTests {
  if (!isFolder(folder))
    throw new InputError(`${folder} is not a folder. Give a folder with NAME.in and NAME.out for each case.`);
  const byName = new Map<string, Case & { paths: string[] }>();
  for (const [inner, raw] of readFolder(folder, /\.(in|out|ans|args)$|\.files(\/|$)/i)) {
    const [, name, extension, file] = PART.exec(inner) ?? [];
    if (name === undefined) continue;
    const [path, bytes] = [join(folder, inner), cleaned(raw)];
    const found = byName.get(name) ?? { name, input: {}, paths: [] };
    byName.set(name, found);
    found.paths.push(path);
    if (file !== undefined) found.input.files = { ...found.input.files, [file]: bytes };
    else if (extension?.toLowerCase() === "in") found.input.stdin = bytes;
    else if (extension?.toLowerCase() === "args") found.input.args = argsIn(path, bytes.toString());
    else if ((found.expected ?? bytes.toString()) === bytes.toString()) found.expected = bytes.toString();
    else throw new InputError(`${path} is a second expected output for ${name}. Keep one.`);
  }
  const cases = [...byName.values()];
  if (cases.length === 0)
    throw new InputError(`${folder} holds no cases. Write NAME.in and NAME.out for each.`);
  if (cases.length > TEST_LIMITS.cases)
    throw new InputError(`${folder} holds ${cases.length} cases, and the limit is ${TEST_LIMITS.cases}.`);
  for (const each of cases) {
    const why = whyUnfit(each, hasModel);
    if (why) throw new InputError(`${each.paths[0]} ${why}.`);
  }
  cases.sort((a, b) => sizeOf(a.input) - sizeOf(b.input));
  return { kind: "cases", path: folder, cases, read: cases.flatMap(({ paths }) => paths) };
}

function whyUnfit({ name, input, expected }: Case, hasModel: boolean): string | undefined {
  if (Object.keys(input).length === 0)
    return `has no input. Add ${name}.in, which is empty for a program that reads nothing`;
  if (expected === undefined && !hasModel)
    return `has no expected output. Add ${name}.out, or put a model solution in ${COURSE.solution}/`;
  return flawOf(input);
}

function argsIn(path: string, text: string): string[] {
  try {
    return split(text);
  } catch (error) {
    throw new InputError(`${path}: ${(error as Error).message}. Write the arguments as in a shell.`);
  }
}
