import { DIRECTION_NAMES, DIRECTIONS, type Direction } from "#reference/grid";

const OTHER_WORDS: Record<string, string> = { N: "up", E: "right", S: "down", W: "left" };

/** True for a name such as goNorth or move_up: in this direction, or in any. */
export function isMove({ name }: { name: string }, direction?: Direction): boolean {
  const words = (direction ? [direction] : DIRECTIONS).flatMap((way) => [
    DIRECTION_NAMES[way],
    OTHER_WORDS[way],
  ]);
  return RegExp(`^(go|move|walk|step|try|head|travel)?_?(${words.join("|")})$`, "i").test(name);
}
