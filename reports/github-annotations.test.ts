import { expect, test } from "vitest";
import { lineOf, resultsOf } from "#testing/exported-results";
import { githubAnnotations, type Locate } from "./github-annotations.ts";

const locate: Locate = (grade, source) => `class/${grade.id}/${source.path}`;
const evidence = [{ message: "Wrong.", file: "maze.cpp", line: 2 }];

test("points at the file as it was handed in, costliest line first", () => {
  const results = resultsOf({
    id: "a",
    lines: [lineOf("walls", "review", [{ message: "Unsure." }]), lineOf("order", "fail", evidence)],
  });
  expect(githubAnnotations(results, locate)).toEqual([
    "::error file=class/a/src/maze-1.cpp,line=2,title=Moves go N%2C E%2C S%2C W (-10)::maze.cpp:2: Wrong.",
    "::warning title=Walls stop the search (waits for a TA%2C 5 at stake)::Unsure.",
  ]);
});

test("gives no line number that a repair has shifted", () => {
  const sources = [{ name: "maze.cpp", path: "maze.cpp", text: "// added\n// one\n// two\n" }];
  const results = resultsOf({
    id: "a",
    lines: [lineOf("order", "fail", evidence)],
    repair: { by: "ta", sources },
  });
  expect(githubAnnotations(results, locate)).toEqual([
    expect.stringContaining("file=class/a/src/maze-1.cpp,title="),
  ]);
});

test("tells a submission's problem once", () => {
  const lines = [lineOf("order", "review"), lineOf("walls", "review")];
  const results = resultsOf({ id: "a", lines, problem: { kind: "unreadable", message: "Damaged." } });
  expect(githubAnnotations(results, locate)).toEqual(["::warning title=Waits for a TA::Damaged."]);
});

test("a student's text cannot start a command or add a property", () => {
  const hostile = "x,line=9::\n::add-mask::1\r##[error]%0A";
  const lines = [lineOf("order", "fail", [{ message: hostile, file: "maze.cpp" }])];
  const output = githubAnnotations(resultsOf({ id: hostile, lines }, { id: "b" }), locate).join("\n");
  expect(output).toMatch(/^::error file=[^,:\r\n]+,title=[^,:\r\n]+::[^\r\n]+%250A$/);
  expect(output).not.toContain("##[");
});
