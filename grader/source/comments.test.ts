import { expect, test } from "vitest";
import { sourcesOf } from "#testing/snippets";
import { commentAbove, hasCommentAbove, hasCommentBesideOrInside } from "./comments.ts";

const functionIn = async (code) => (await sourcesOf({ "maze.cpp": code }))[0].functions[0];

async function verdictsOn(comment) {
  return [
    hasCommentAbove(await functionIn(`${comment}\nvoid f() {}`)),
    hasCommentBesideOrInside(await functionIn(`void f() {\n${comment}\ng();\n}`)),
  ];
}

test.each([
  "// ctor",
  "// getter",
  "//Constructor",
  "// Constructor;",
  "// prints maze;",
  "// Prints maze (with marks);",
  "// returns true if maze[r][c] == 'E';",
  "// return the path",
  "// Pre: row > 0;",
  "// Usage: maze.Print();",
  "// Constructor\n// Maze(ifstream& in);",
  "// Prints\n// print();",
  "// Shows the maze.\n// cout << row;",
  "// if (found) nothing more is tried",
  "// for printing",
  "// void function (prints)",
  "// void Print()\n// Shows the maze.",
  "// if (exit) stop",
  "// using recursion;",
  "// x = wall; O = open;",
  "// else case",
  "// # of rows",
  "// {row, col}",
  "// A TODO-free search",
  "// TODO: compare the position with the exit.",
  "// imprime todo",
  "// 打印迷宫",
  "// Печать",
  "/** @brief Prints. */",
  "/**\n * \\param row the row\n */",
  "//-----\n// Print()\n//-----",
])("%j is documentation", async (comment) => {
  expect(await verdictsOn(comment)).toEqual([true, true]);
});

test.each([
  "//",
  "// ...",
  "/*********/",
  "// ─────",
  "// TODO",
  "// To do: add a comment here",
  "/* comment */",
  "// asdfasdf",
  "// xxx",
  "/** @brief */",
  "/**\n * @param row\n * @param[in] col\n * @return\n */",
  "// cout << row << endl;",
  "// cout << row; // debug",
  "// int count = 0;",
  "// return true;",
  "// void Maze::Old();",
  "//void Maze::Old(int row, int col)",
  '// #include "old.h"',
  "// if (found)\n//   return;",
  "// TODO\n// row++;",
  "// void old() {\n//   cout << row\n//        << col;\n// }",
  "/* for (int i = 0; i < 3; i++) {\n  f();\n} else {\n*/",
])("%j is none", async (comment) => {
  expect(await verdictsOn(comment)).toEqual([false, false]);
});

test("the text above a function leaves out the markers and what trails other code", async () => {
  const target = await functionIn("int x; // a count\n// Goes north\n/* or south. */\nvoid f();");
  expect(commentAbove(target)).toBe("Goes north\nor south.");
});
