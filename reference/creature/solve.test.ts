import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { edited, fixture, ROOT } from "#testing/files";
import { plainOutputs } from "#testing/plain-outputs";
import { checkPath } from "./check-path.ts";
import { generateMazes } from "./generate.ts";
import { mazeText, sizeOf } from "./maze.ts";
import { readMaze } from "./read.ts";
import { canonicalOutput, readOrder, solve } from "./solve.ts";

const HANDOUT_OUTPUT = `Path: EEENNNEEEEEESEESSSEEENNNNN
xxxxxxxxxxxxxxxxxx*x
x     x*******xxxx*x
x xxxxx*xxxxx***xx*x
x xxxxx*xxxxxxx*xx*x
x x+****+++++xx*xx*x
x xxxxxxxxxx+xx****x
xxxxxxxxxxxxxxxxxxxx
`;

const mazes = Object.fromEntries(
  Object.entries(fixture("creature/mazes")).map(([name, bytes]) => [name, readMaze(String(bytes))]),
);
const handout = mazes["handout.txt"];

const arrangements = (letters) =>
  letters === ""
    ? [""]
    : [...letters].flatMap((each) => arrangements(letters.replace(each, "")).map((rest) => each + rest));

test("the handout's maze gives the handout's output, character for character", () => {
  expect(canonicalOutput(handout)).toBe(HANDOUT_OUTPUT);
});

test("all 24 orders give the handout's path, and four its picture", () => {
  const orders = arrangements("ENSW");
  expect(new Set(orders.map((order) => solve(handout, readOrder(order)).path)).size).toBe(1);
  const alike = orders.filter((order) => canonicalOutput(handout, readOrder(order)) === HANDOUT_OUTPUT);
  expect(alike).toEqual(["SWEN", "WENS", "WESN", "WSEN"]);
});

test("a winding corridor of 99×99 is solved", () => {
  const maze = mazes["winding-corridor.txt"];
  const { path } = solve(maze);
  expect(sizeOf(maze)).toEqual({ height: 99, width: 99 });
  expect(path.length).toBeGreaterThan(4700);
  expect(checkPath(maze, path).fault).toBeUndefined();
});

test("with no route the path is X, and all that was explored is +", () => {
  expect(canonicalOutput(readMaze("5 3\n0 1\nx xxx\nxx  x\nxxxxx\n"))).toBe("Path: X\nx xxx\nxx++x\nxxxxx\n");
});

test("an order is each of the four letters once, in any case", () => {
  expect(readOrder("s, w, n, e")).toEqual(["S", "W", "N", "E"]);
  expect(["NES", "NESS", "NESWN", ""].map(readOrder)).toEqual([undefined, undefined, undefined, undefined]);
});

test("the C++ model prints the same on the fixtures and the generated mazes", () => {
  const { seed, generatedMazes } = parse(readFileSync(join(ROOT, "rubrics/creature.yaml"), "utf8"));
  const withArguments = edited(fixture("creature/model"), "main.cpp", "main()", "main(int, char** at)");
  const all = [...Object.values(mazes), ...generateMazes(seed, generatedMazes)];
  const outputs = plainOutputs(
    edited(withArguments, "main.cpp", "(4, 4)", "(std::stoi(at[1]), std::stoi(at[2]))"),
    all.map((maze) => ({ maze: mazeText(maze), args: [maze.start.row, maze.start.col] })),
  );
  for (const [index, maze] of all.entries()) expect(outputs[index]).toBe(canonicalOutput(maze));
});
