import { InputError } from "../model/errors.ts";
import type { Rubric } from "../model/rubric.ts";
import type { Assignment, Mazes } from "./assignment.ts";
import { creature } from "./creature/creature.ts";
import { custom } from "./custom/custom.ts";
import { findExit } from "./findexit/findexit.ts";

export const ASSIGNMENTS: readonly Assignment[] = [findExit, creature, custom];

export const ASSIGNMENT_IDS = ASSIGNMENTS.map((assignment) => assignment.id);

export function assignmentNamed(id: string): Assignment {
  const assignment = ASSIGNMENTS.find((each) => each.id === id.toLowerCase());
  if (assignment) return assignment;
  throw new InputError(`There is no assignment "${id}"; choose ${ASSIGNMENT_IDS.join(" or ")}.`);
}

/** The assignment as the rubric's settings have it. Compare editions by their `id`. */
export async function editionFor(rubric: Rubric): Promise<Assignment> {
  const assignment = assignmentNamed(rubric.assignment);
  return { ...assignment, ...(await assignment.edition?.(rubric)) };
}

/** The assignment that these files are for, if they look like one more than like any other. */
export function assignmentOf(
  files: { name: string; bytes: Buffer }[],
  among = ASSIGNMENTS,
): Assignment | undefined {
  const texts = files.map(({ name, bytes }) => `${name}\n${bytes.toString("latin1")}`);
  return mostVoted(({ marker }) => texts.filter((text) => marker?.test(text)).length, among);
}

/** Undefined on a tie. */
export function mostVoted(
  votesFor: (assignment: Assignment) => number,
  among = ASSIGNMENTS,
): Assignment | undefined {
  const [best, next] = among
    .map((assignment) => ({ assignment, votes: votesFor(assignment) }))
    .sort((a, b) => b.votes - a.votes);
  return best && best.votes > (next?.votes ?? 0) ? best.assignment : undefined;
}

export function hasMazes(assignment: Assignment): assignment is Assignment & Mazes {
  return assignment.checkMaze !== undefined;
}
