import type { Frame, Replay } from "#grader/model/evidence";

const MAX_FRAMES = 600;

/** Two searches side by side; undefined if they never part, or only very late. */
export function replayOf(rows: readonly string[], expected: Frame[], actual: Frame[]): Replay | undefined {
  const length = Math.min(MAX_FRAMES, Math.max(expected.length, actual.length));
  const partsAt = Array.from({ length }).findIndex(
    (_, index) => expected[index]?.says !== actual[index]?.says,
  );
  if (partsAt < 0) return undefined;
  return {
    rows: [...rows],
    expected: expected.slice(0, MAX_FRAMES),
    actual: actual.slice(0, MAX_FRAMES),
    partsAt,
  };
}
