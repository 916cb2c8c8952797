import { expect, test } from "vitest";
import { sourcesOf } from "#testing/snippets";
import { forbid } from "./forbid.ts";

/** The lines at fault, or else the verdict. */
async function judged(rule: string, code: string, within?: string, isValid = true) {
  const { verdict, evidence } = forbid(
    { forbid: [rule], in: within },
    await sourcesOf({ "a.cpp": code }),
    isValid,
  );
  return verdict === "fail" ? evidence.map(({ line }) => line) : verdict;
}

test.each([
  ["int steps;\nstatic bool found = false;", [1, 2]],
  ["namespace { char grid[10][10]; }\nstruct { int row; } at;", [1, 2]],
  ["std::vector<const char*> names;\nint (*step)(const int);", [1, 2]],
  ['const char NAME[] = "maze.txt";\nifstream in(NAME);', [2]],
  ["#define COUNTER(name) int name = 0\n\nCOUNTER(steps);", [3]],
  ["extern int steps;\nint steps = 0;", [2]],
  [
    'const int N = 8;\nconstexpr int M = 2;\nconst char* F = "f";\nchar* const P = 0;\nstring const S;',
    "pass",
  ],
  ["typedef const int Fixed;\nFixed N = 8;\n#define FIXED const\nFIXED int M = 2;", "pass"],
  [
    "enum Way { N, E };\nstruct Cell { int row; };\nclass Maze;\nvoid f(Cell);\nint g();\nusing namespace std;",
    "pass",
  ],
  ["class A { static int n; };\nint A::n = 0;\nvoid f() { static int calls; int local; }", "pass"],
  ["// int steps;\n#if 0\nint old;\n#endif", "pass"],
  ["void f() { if (true) return; }\n  int local = 0;\n}", "review"],
])("global-variables: %j gives %j", async (code, outcome) => {
  expect(await judged("global-variables", code)).toEqual(outcome);
});

test.each([
  ["loops", "void f() {\nfor (;;) {}\nwhile (1) {}\ndo {\n} while (1);\nfor (int a : b) {} }", [2, 3, 4, 6]],
  [
    "loops",
    "#define EACH(i) for (int i = 0; i < 4; i++)\n#define UNTIL while\nvoid f() {\nEACH(i) {}\nUNTIL (1) {} }",
    [4, 5],
  ],
  [
    "loops",
    '#define UNUSED for (;;)\n#define SAY do { g(); } while (0)\nvoid f() { SAY; g("for"); } // while',
    "pass",
  ],
  ["goto", "#define JUMP goto\nvoid f() { end:\ngoto end;\nJUMP end; }", [3, 4]],
  ["vector", "#include <vector>\nstd::vector<int> f();\nvoid g() { vector<int> v; }", [1, 2, 3]],
  ["vector", '// vector\nvoid f(int vector) { vector++; g("vector", at.vector, myvector); }', "pass"],
  ["std::vector", "#include <vector>", "pass"],
  ["<vector>", "#include <vector>\nvector<int> f();", [1]],
  ["conio.h", '#include "conio.h"', [1]],
  ["exit", "void f() { bool exit = true;\nif (exit) std::exit(1); }", [2]],
  ["exit", "struct A { bool exit; A() : exit(false) { exit = true; } };", "pass"],
  ["system", '#define PAUSE system("pause")\n#define RUN system\nvoid f() {\nPAUSE;\nRUN("cls"); }', [4, 5]],
  ["push_back", "void f() { v.push_back(1); }", [1]],
  ["std::find", "void f() { text.find('x'); }", "pass"],
  ["double", "void f() { double half; }", [1]],
  ["sort", "void sort(int* a) {}\nvoid f() { sort(0); }", "review"],
  ["stack", "class stack {};\nvoid f() { stack s; }", "review"],
  ["std::sort", "void sort(int* a) {}\nvoid f() { sort(0);\nstd::sort(a, b); }", [3]],
])("%s: %j gives %j", async (rule, code, outcome) => {
  expect(await judged(rule, code)).toEqual(outcome);
});

test.each([
  ["loops", "void Maze::Print() { for (;;) {} }\nvoid Maze::FindExit() {}", "pass"],
  ["loops", "class Maze { void findExit() {\nwhile (1) {} } };", [2]],
  ["loops", "void Maze::Search() { while (1) {} }", "review"],
  ["Print", "void Maze::Print() {}\nvoid Maze::FindExit() { Print(); }", [2]],
  [
    "vector",
    "#include <vector>\ntypedef vector<int> Row;\nusing Grid = Row*;\nvoid FindExit() {\nGrid grid; }",
    [5],
  ],
  ["vector", "#define LIST std::vector<int>\nvoid FindExit() {\nLIST cells; }", [3]],
])("%s in FindExit: %j gives %j", async (rule, code, outcome) => {
  expect(await judged(rule, code, "FindExit")).toEqual(outcome);
});

test("a file that does not parse proves no absence, unless it compiles", async () => {
  const code = "void f() { int @ = 1; }";
  expect([await judged("goto", code, undefined, false), await judged("goto", code)]).toEqual([
    "review",
    "pass",
  ]);
});
