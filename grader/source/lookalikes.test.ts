import { expect, test } from "vitest";
import { sourcesOf } from "#testing/snippets";

test.each([
  ["struct C { string (C::*go)(Maze &); };", []],
  ["struct C { std::string (C::*go[4])(Maze &) const; };", []],
  ["struct C { Way (*go)(Maze &); bool (C::*test)(); typedef string (C::*Go)(Maze &); };", []],
  ["Maze maze(name); vector<vector<bool>> seen(ROWS, vector<bool>(COLS));", []],
  ["struct C { NO_COPY(C); };\nTEST(maze, loads) { run(); }", []],
  ["struct MAZE { MAZE(int); };\nMAZE::MAZE(int) {}", ["MAZE", "MAZE"]],
  ["struct C { C(Maze *m); ~C(); Spot next(Spot); };", ["C", "~C", "next"]],
  ["Spot next(Spot);\nSpot next(Spot s) { return s; }", ["next", "next"]],
  ["void never(int); void show(Maze &); main() {}", ["never", "show", "main"]],
])("the functions in %j are %j", async (code, names) => {
  expect((await sourcesOf({ "a.cpp": code }))[0].functions.map(({ name }) => name)).toEqual(names);
});
