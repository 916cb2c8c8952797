import { buildCommand } from "#grader/build/compiles";
import type { Course } from "#grader/course/course";
import { isCpp, isHeader } from "#grader/model/file-names";
import type { Rubric, RubricLine } from "#grader/model/rubric";

const COMPARED = {
  lines: "line by line; spaces at the end of a line and blank lines at the end do not count",
  words: "word by word; the spacing between words does not count",
  exact: "exactly, down to each space and line end",
};

/** The page that tells students the task. `own` is what the instructor wrote of it. */
export async function taskPage({ assignment, rubric }: Course, own = `# ${rubric.title}`): Promise<string> {
  const { cpuSeconds, memoryMb } = rubric.limits;
  const rules = Object.values(rubric.lines).flatMap((line) => {
    const sentences = rulesOf(line);
    return sentences.length > 0 ? `- **${line.title}.** ${sentences.join(" ")}` : [];
  });
  const sections = [
    own.trim(),
    (await assignment.task?.(rubric)) ?? handingIn(rubric, assignment.onlyCompiles),
    "## How it is graded",
    `[The rubric](RUBRIC.md) lists the points. One run may take ${cpuSeconds} s of CPU time and ${memoryMb} MB of memory.`,
    rules.join("\n"),
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

function handingIn(rubric: Rubric, onlyCompiles = false): string {
  const { files = [], handedOut } = rubric;
  const provided = (handedOut?.provided ?? []).map(({ name }) => name);
  const units = [...files, ...provided].filter((name) => isCpp(name) && !isHeader(name));
  const command = buildCommand(
    rubric,
    units.length > 0 ? units : files,
    onlyCompiles ? ["-fsyntax-only"] : [],
  );
  return [
    "## What to hand in",
    `Hand in ${listed(files)}.${provided.length > 0 ? ` The course's own ${listed(provided)} will be used, so leave that as it is.` : ""}`,
    onlyCompiles ? "The tests bring their own `main`. Your code must compile with:" : "It is built with:",
    `\`\`\`sh\n${command}\n\`\`\``,
  ].join("\n\n");
}

function rulesOf({
  cases,
  generate,
  compare = "lines",
  tolerance,
  answer,
  forbid,
  in: within,
}: RubricLine): string[] {
  return [
    (cases ?? generate) && `Your output is compared ${COMPARED[compare]}.`,
    answer && `Only what matches the regular expression \`${answer}\` counts.`,
    tolerance !== undefined && `Numbers may be off by ${tolerance}.`,
    forbid && `${within ? `\`${within}\`` : "Your code"} must not use ${listed(forbid, "disjunction")}.`,
  ].filter((sentence) => typeof sentence === "string");
}

function listed(names: string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat("en-GB", { type }).format(names.map((name) => `\`${name}\``));
}
