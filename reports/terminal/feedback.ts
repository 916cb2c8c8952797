import { diffLines } from "diff";
import type { Evidence, Picture } from "#grader/model/evidence";
import type { GradedLine, Result, Results } from "#grader/model/results";
import { causeOf } from "../cause.ts";
import { costOf, isLost, itemsText, placed, remarksOf, scoreOf, titleOf } from "../explanation.ts";
import { givenIn } from "../given.ts";
import { count } from "../html/words.ts";
import { plainLine, plainText } from "../plain-text.ts";
import { sidesOf } from "../sides.ts";
import type { Paint } from "./paint.ts";

const MAX_EVIDENCE = 8;
const MAX_LINES = 30;
/** Two pictures wider than this go one above the other. */
const MAX_WIDTH = 96;

/** Lines with one cause. */
type Alike = [GradedLine, ...GradedLine[]];

/** One student's grade, explained. */
export function feedback(grade: Result, { rubric, sandbox }: Results, paint: Paint): string {
  const lost = grade.lines.filter(isLost);
  const reasons = new Set(lost.map((line) => line.evidence[0]?.message));
  const isAllOne = lost.length === grade.lines.length && reasons.size === 1;
  const notes = grade.lines.flatMap((line) => line.notes).slice(0, 20);
  const uncharged = grade.lines
    .filter((line) => line.verdict === "skipped")
    .map((line) => `Not charged: ${titleOf(line, rubric)}. ${line.evidence[0]?.message ?? ""}`);
  const passed = grade.lines.filter((line) => line.verdict === "pass").length;
  const ran = grade.mazesRun > 0 ? `, on ${count(grade.mazesRun, rubric.files ? "input" : "maze")}` : "";
  return [
    paint("bold", plainLine(`${rubric.title}, ${grade.id}: ${scoreOf(grade, rubric)}`)),
    ...(isAllOne ? [] : byCause(lost).map((lines) => linesText(lines, rubric, paint))),
    isAllOne && !grade.problem && plainText([...reasons].join("")),
    plainText(
      [...uncharged, ...remarksOf(grade), ...notes.map((note) => `Note: ${placed(note)}`)].join("\n"),
    ),
    grade.repair && "The lines other than compiles were judged on a repaired copy.",
    sandbox === "limits" && "Graded with --sandbox limits: without namespaces.",
    !isAllOne && paint("green", `${passed} of ${grade.lines.length} lines passed${ran}.`),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function byCause(lines: GradedLine[]): Alike[] {
  const groups = new Map<string, Alike>();
  for (const line of lines) {
    const key = line.verdict + causeOf(line);
    const group = groups.get(key);
    groups.set(key, group ? [...group, line] : [line]);
  }
  return [...groups.values()];
}

function linesText(lines: Alike, rubric: Results["rubric"], paint: Paint): string {
  const [line] = lines;
  const heading = lines
    .map((each) =>
      plainLine(
        `${line.verdict === "fail" ? "✗" : "?"} ${titleOf(each, rubric)} [${each.id}, ${costOf(each)}]`,
      ),
    )
    .join("\n");
  const more = line.evidence.length - MAX_EVIDENCE;
  const hint = lines.length === 1 && line.verdict === "fail" && rubric.lines[line.id]?.hint;
  const body = [
    ...itemsText(line),
    ...line.evidence.slice(0, MAX_EVIDENCE).flatMap(evidenceLines),
    ...(more > 0 ? [`And ${more} more.`] : []),
    ...(hint ? [`Hint: ${hint}`] : []),
  ];
  return `${paint(line.verdict === "fail" ? "red" : "yellow", heading)}\n${plainText(indented(body).join("\n"))}`.trimEnd();
}

export function evidenceLines(evidence: Evidence): string[] {
  const { maze, pictures, log, reproduce } = evidence;
  const { expected, actual, isSpelledOut } = sidesOf(evidence);
  const drawn = pictures?.actual && sideBySide(pictures.expected, pictures.actual);
  const block = (title: string, lines: string[] | undefined | ""): string[] =>
    lines ? [`${title}:`, ...indented(lines)] : [];
  return [
    placed(evidence),
    ...givenIn(evidence).flatMap(([heading, text]) => block(heading, clipped(linesOf(text)))),
    ...block(evidence.mazeFile ?? "maze.txt", maze && linesOf(maze)),
    ...(drawn ?? []),
    ...block(
      "Expected (-) and actual (+)",
      (drawn && !isSpelledOut) || expected === undefined ? undefined : diffOf(expected, actual ?? ""),
    ),
    ...block("Messages", log && clipped(linesOf(log))),
    ...block("To see it, with all the files in one folder", reproduce && linesOf(reproduce)),
  ];
}

function sideBySide(expected: Picture | undefined, actual: Picture): string[] {
  const right = [actual.wrong ? "Yours (! is where it goes wrong):" : "Yours:", ...indented(rowsOf(actual))];
  if (!expected) return right;
  const left = ["Expected:", ...indented(rowsOf(expected))];
  const width = Math.max(...left.map((row) => row.length)) + 4;
  if (2 * width > MAX_WIDTH) return [...left, ...right];
  const height = Math.max(left.length, right.length);
  return Array.from({ length: height }, (_, row) => (left[row] ?? "").padEnd(width) + (right[row] ?? ""));
}

function rowsOf({ rows, route = [], wrong }: Picture): string[] {
  const cells = rows.map((row) => [...row]);
  for (const { row, col } of route) if (cells[row]?.[col] === " ") cells[row][col] = "*";
  const wrongRow = wrong && cells[wrong.row];
  if (wrongRow?.[wrong?.col ?? -1] !== undefined && wrong) wrongRow[wrong.col] = "!";
  return cells.map((row) => row.join(""));
}

/** Starts a little before the first difference. */
function diffOf(expected: string, actual: string): string[] {
  const lines = diffLines(expected, actual).flatMap(({ added, removed, value }) =>
    linesOf(value).map((line) => `${added ? "+" : removed ? "-" : " "} ${line}`),
  );
  return clipped(lines.slice(Math.max(0, lines.findIndex((line) => !line.startsWith(" ")) - 4)));
}

function linesOf(text: string): string[] {
  return text.replace(/\n$/, "").split("\n");
}

function clipped(lines: string[]): string[] {
  return lines.length > MAX_LINES
    ? [...lines.slice(0, MAX_LINES), `… ${lines.length - MAX_LINES} more lines`]
    : lines;
}

function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
