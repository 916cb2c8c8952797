import { expect, test } from "vitest";
import { sourcesOf } from "#testing/snippets";
import { anatomyOf } from "../anatomy.ts";
import { documented } from "./documented.ts";

test.each([
  ["// Above.\nvoid f();", 0],
  ["/* Above. */\n\nvoid f() {}", 0],
  ["void f(); // Beside.", 0],
  ["void f() {\n  // Opening the body.\n  g();\n}", 0],
  ["// All four.\nvoid goNorth();\nvoid goSouth();\nvoid goEast();\nvoid goWest();", 0],
  ["#if 0\nvoid f();\n#endif", 0],
  ["void f() {\n  g();\n  // Too late.\n}", 1],
  ["void f(); // Only for f.\nvoid g();", 1],
  ["//////////\nvoid f();", 1],
  ["// Not for a fifth.\nvoid goNorth();\nvoid goSouth();\nvoid f();", 1],
  ["// Not for definitions.\nvoid goNorth() {}\nvoid goSouth() {}", 1],
  ["void goNorth();\nvoid goSouth();", 2],
])("%j lacks %i", async (code, count) => {
  expect(documented(anatomyOf(await sourcesOf({ "creature.h": code }))).count ?? 0).toBe(count);
});
