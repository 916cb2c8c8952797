import { appendFileSync, existsSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { Options } from "yargs";
import { InputError } from "#grader/model/errors";
import type { Result, Results } from "#grader/model/results";
import { githubAnnotations, type Locate } from "#reports/github-annotations";
import { githubSummary, SUMMARY_BYTES } from "#reports/github-summary";
import { GRADESCOPE_MARK, gradescopeResults } from "#reports/gradescope";
import { JUNIT_MARK, junitXml } from "#reports/junit";
import { checkOverwrite, writeOutput, writing } from "./output-file.ts";

export interface CiFormats {
  junit?: string;
  github?: boolean;
  gradescope?: string;
}

const group = "CI formats:";

export const ciFormatOptions = {
  junit: { group, type: "string", requiresArg: true, describe: "Write JUnit XML to this file" },
  github: { group, type: "boolean", describe: "Print GitHub annotations, and add a step summary" },
  gradescope: {
    group,
    type: "string",
    requiresArg: true,
    describe: "Write one student's Gradescope results to this file",
  },
} as const satisfies Record<keyof CiFormats, Options>;

/**
 * Writes the formats that were asked for, and returns the paths of the files.
 * `folderOf` gives the folder that holds a student's work, for the paths in annotations.
 */
export async function writeCiFormats(
  results: Results,
  formats: CiFormats,
  folderOf: (grade: Result) => string,
): Promise<string[]> {
  const files = [];
  if (formats.junit) files.push({ path: formats.junit, text: junitXml(results), mark: JUNIT_MARK });
  if (formats.gradescope)
    files.push({ path: formats.gradescope, text: gradescopeJson(results), mark: GRADESCOPE_MARK });
  for (const { path, mark } of files) checkOverwrite(path, (bytes) => bytes.includes(mark));
  for (const { path, text } of files) await writeOutput(path, text);
  if (formats.github) writeGithub(results, folderOf);
  return files.map(({ path }) => path);
}

function gradescopeJson({ students, rubric }: Results): string {
  const [grade, ...others] = students;
  if (!grade || others.length > 0) {
    throw new InputError(
      `--gradescope is for one student, and there are ${students.length}. Pick one with --only ID.`,
    );
  }
  return `${JSON.stringify(gradescopeResults(grade, rubric), null, 2)}\n`;
}

function writeGithub(results: Results, folderOf: (grade: Result) => string): void {
  const { GITHUB_WORKSPACE, GITHUB_STEP_SUMMARY: summary } = process.env;
  // A file inside an archive has no path in the repository.
  const locate: Locate = (grade, source) => {
    const path = resolve(join(folderOf(grade), source.path));
    return existsSync(path) ? relative(GITHUB_WORKSPACE || ".", path) : undefined;
  };
  for (const annotation of githubAnnotations(results, locate)) console.log(annotation);
  if (!summary) {
    console.error("No step summary was written: GITHUB_STEP_SUMMARY is not set.");
    return;
  }
  writing(summary, () => {
    const used = statSync(summary, { throwIfNoEntry: false })?.size ?? 0;
    appendFileSync(summary, githubSummary(results, SUMMARY_BYTES - used));
  });
}
