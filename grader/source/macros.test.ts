import { expect, test } from "vitest";
import { sourcesOf } from "#testing/snippets";
import { CallGraph } from "./calls.ts";
import { spell } from "./declarator.ts";
import { withMacros } from "./macros.ts";

test.each([
  ["#define DONE return", "DONE;", ["DONE"]],
  ["#define DONE return // stop", "if (x) DONE;", ["DONE"]],
  ["#define STOP(c) \\\n  do { if (c) return; } while (0)", "STOP(x);", ["STOP"]],
  ["#define DONE return\n#define STOP(c) if (c) DONE", "STOP(x);", ["STOP"]],
  ["#define DONE return", "x++;", []],
  ["#define DONE return\n#undef DONE", "DONE;", []],
  ["#define DONE return\n#undef DONE\n#define DONE x++", "DONE;", []],
  ['#define DONE puts("return")', "DONE;", []],
  ["#define x(c) return", "x++;", []],
  ["#define DONE DONE", "DONE;", []],
  ["#define TASK [] { return; }", "TASK();", []],
])("after %j, %j returns through %j", async (macros, statement, expected) => {
  const sources = await sourcesOf({
    "maze.cpp": `#include "maze.h"\nvoid f(int x) {\n${statement}\n}`,
    "maze.h": `${macros}\n`,
    "proj5.cpp": "#define x return\n",
  });
  const returns = withMacros(
    sources[0].functions[0].body,
    sources,
    ({ type }) => type === "lambda_expression",
  )
    .filter(({ node }) => node.type === "return_statement")
    .map(({ macro, line }) => [macro, line]);
  expect(returns).toEqual(expected.map((macro) => [macro, 3]));
});

test.each([
  ["#define GO(n) f(n)", "GO(x - 1);", true],
  ["#define GO f", "GO(x - 1);", true],
  ["#define GO(n) f(n)", "x++;", false],
])("after %j, %j recurses: %s", async (macro, statement, recurses) => {
  const graph = new CallGraph(await sourcesOf({ "maze.cpp": `${macro}\nvoid f(int x) { ${statement} }` }));
  expect(graph.isRecursive(graph.definitions[0])).toBe(recurses);
});

test("a macro that names a type is an alias", async () => {
  const code = "#define STREAM std::ifstream\n#define FLAG bool& // out\nvoid f(STREAM& in, FLAG found);";
  const [{ functions }] = await sourcesOf({ "maze.h": code });
  expect(functions[0].parameters.map(({ type }) => spell(type))).toEqual(["ifstream&", "bool&"]);
});
