import { type Decision, isOnLine } from "#grader/model/decision";
import { InputError } from "#grader/model/errors";
import { stemOf } from "#grader/model/file-stem";
import type { Results } from "#grader/model/results";
import { saveAction } from "#grader/store/decisions";
import { signatureOf, signed } from "./decide.ts";
import { drawReports } from "./draw-reports.ts";
import { openFolder } from "./open-folder.ts";

export interface Move {
  from: string;
  to: string;
}

/** Hands unmatched decisions to a student or a line; with no move given, to each one's only likely owner. */
export async function moveDecisions(
  outDir: string,
  by: string,
  move?: Move,
): Promise<{ moves: Move[]; results: Results }> {
  const folder = await openFolder(outDir);
  const results = folder.results();
  const moves = move ? [move] : certainMoves(results);
  saveAction(outDir, { added: new Map(moves.flatMap((each) => decideMove(each, results, by))), onItems: [] });
  return { moves, results: (await drawReports(folder.current())).results() };
}

/** A move is made under the former id, so that later decisions under that id follow it. */
export function decideMove({ from, to }: Move, results: Results, by: string): [string, Decision[]][] {
  const { unmatched = [], students, rubric, assignment } = results;
  const lost = unmatched.find((each) => each.kind !== "assignment" && each.from === stemOf(from));
  if (!lost)
    throw new InputError(
      `No unmatched decisions were made under "${from}". "grade move" lists those that were.`,
    );
  const signature = signatureOf(by);
  if (lost.kind === "student") {
    const owner = students.find(({ id }) => id === to);
    if (!owner) throw new InputError(`No student has the id "${to}". The ids are in grades.csv.`);
    return [[from, signed([{ kind: "move", to }], owner.fingerprint, assignment, signature)]];
  }
  if (!Object.hasOwn(rubric.lines, to))
    throw new InputError(`The rubric has no line "${to}". Give a line's id.`);
  return students
    .filter(({ decisions }) => decisions.some(({ decision }) => isOnLine(decision) && decision.line === from))
    .map(({ id, fingerprint }) => [
      id,
      signed([{ kind: "move", line: from, to }], fingerprint, assignment, signature),
    ]);
}

/** Two students with the same files may each have had a former id, and the files cannot tell which. */
function certainMoves({ unmatched = [] }: Results): Move[] {
  const claims = unmatched.flatMap(({ likely }) => likely);
  return unmatched.flatMap(({ from, likely: [to, ...others] }) =>
    to !== undefined && others.length === 0 && claims.indexOf(to) === claims.lastIndexOf(to)
      ? { from, to }
      : [],
  );
}
