import type { Rubric, RubricLine } from "#grader/model/rubric";

/** The rubric in Markdown, for a handout. */
export function rubricTable({ title, total, lines }: Rubric): string {
  const rows = Object.entries(lines).map(
    ([id, line]) => `| ${cell(line.title)} | ${costOf(line)} | \`${id}\` |`,
  );
  return [
    `# ${cell(title)}: the rubric\n`,
    `The score starts at ${total}. Each line that is not met takes points off, down to 0.\n`,
    "| Line | Points off | Id |\n| --- | --- | --- |",
    ...rows,
    "",
  ].join("\n");
}

function costOf({ points, upTo, cap }: RubricLine): string {
  const off = upTo === undefined ? `${points}` : `${points} each, up to ${upTo}`;
  if (cap === undefined) return points === 0 ? "none; only reported" : off;
  return `${points === 0 ? "" : `${off}, and `}the score is at most ${cap}`;
}

function cell(text: string): string {
  return text.replace(/[\\|*_`<[]/g, "\\$&").replace(/\s+/g, " ");
}
