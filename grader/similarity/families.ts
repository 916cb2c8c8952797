import { groupsOf } from "./groups.ts";
import type { Measures } from "./measures.ts";

/** So few can be a ring even where they are the whole class. */
const FEW = 4;

export interface Families {
  /** Every submission is in one, most of them alone. */
  families: number[][];
  /** Those that are worded alike, and are so much of the class that their code counts as common. */
  crowds: number[][];
}

/**
 * Groups the submissions that look like versions of one work, before the class has a say in what is rare.
 * A large group more likely follows a lecture or a starter, so it needs stronger ties.
 */
export function familiesOf(size: number, measures: Measures): Families {
  const isIdentical = (a: number, b: number): boolean => measures.isIdentical(a, b);
  const isWorded = (a: number, b: number): boolean => isIdentical(a, b) || measures.isWordedAlike(a, b);
  const isAlike = (a: number, b: number): boolean => isWorded(a, b) || measures.reaches("code", a, b);
  const isLongAlike = (a: number, b: number): boolean => isWorded(a, b) || measures.isAlikeAtLength(a, b);
  const crowds: number[][] = [];
  const families = groupsOf([...Array(size).keys()], isAlike)
    .flatMap((group) => {
      if (group.length <= Math.max(2, Math.min(size / 2, 5 + size / 8))) return [group];
      return groupsOf(group, group.length <= FEW ? isLongAlike : isWorded);
    })
    .flatMap((group) => {
      if (group.length <= Math.max(FEW, size / 2)) return [group];
      const parts = groupsOf(group, isIdentical);
      if (parts.length > 2) crowds.push(group);
      return parts;
    });
  return { families, crowds };
}
