import type { RubricLine } from "../../model/rubric.ts";

export type Comparison = Pick<RubricLine, "compare" | "tolerance" | "answer">;

/** The group makes `split` keep the numbers, at the odd places. */
const NUMBER = /([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)/i;
/** A large fraction may be off by this share of its size, unless the tolerance is smaller still. */
const RELATIVE = 1e-6;

/** What counts of an output. */
export function comparedPart(output: string, { compare = "lines", answer }: Comparison): string {
  const lines = compare === "exact" ? output : output.replace(/\r\n?/g, "\n");
  const text =
    answer === undefined ? lines : (lines.match(RegExp(answer, "gm")) ?? []).filter(Boolean).join("\n");
  if (compare === "exact") return text;
  if (compare === "words") return text.trim().split(/\s+/).join(" ");
  return text
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .trimEnd();
}

export function isSameOutput(expected: string, actual: string, comparison: Comparison): boolean {
  if (expected === actual) return true;
  const [wanted = "", given = ""] = [expected, actual].map((output) => comparedPart(output, comparison));
  const { tolerance } = comparison;
  if (wanted === given || tolerance === undefined) return wanted === given;
  const [left, right] = [wanted.split(NUMBER), given.split(NUMBER)];
  return (
    left.length === right.length &&
    left.every((part, at) => part === right[at] || (at % 2 === 1 && isClose(part, `${right[at]}`, tolerance)))
  );
}

function isClose(expected: string, actual: string, tolerance: number): boolean {
  const isWhole = (number: string): boolean => !/[.e]/i.test(number);
  // A double cannot tell long whole numbers apart.
  if (isWhole(expected) && isWhole(actual))
    return Math.abs(Number(BigInt(expected) - BigInt(actual))) <= tolerance;
  const size = Math.abs(Number(expected));
  const allowed = Math.max(tolerance, Math.min(tolerance, RELATIVE) * size);
  // In binary, 0.31 - 0.30 is a little more than 0.01.
  return Number.isFinite(size) && Math.abs(Number(expected) - Number(actual)) <= allowed * (1 + 1e-7);
}
