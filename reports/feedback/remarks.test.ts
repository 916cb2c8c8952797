import { expect, test } from "vitest";
import { fail } from "#grader/model/finding";
import { file, gradeOf, rubric } from "#testing/sample-results";
import { commentedSources } from "./commented-sources.ts";

const at = (name: string, line: number, message: string) =>
  fail({ mistake: "wrong", message, file: name, line });

function commented(grade): Record<string, string> {
  const files = commentedSources(grade, rubric, grade.sources);
  return Object.fromEntries([...files].map(([{ name }, bytes]) => [name, String(bytes)]));
}

test("each file gets its own remarks, and one of them the overview and all the rest", () => {
  const sources = [file("maze.cpp", "one\n"), file("maze.h", "one\ntwo\n"), file("proj5.cpp", "one\n")];
  const findings = {
    "class-name": at("maze.h", 2, "In the header."),
    "include-guards": at("maze.h", 1, "At its top."),
    order: at("maze.cpp", 1, "In the class."),
    "other.file-names": fail({ mistake: "no makefile", message: "Nowhere." }),
  };
  const files = commented(gradeOf("a", findings, { submission: { sources } }));
  expect(Object.keys(files)).toEqual(["maze.h", "maze.cpp"]);
  expect(files["maze.h"]).toMatch(
    /79 \/ 100.*more in maze.cpp.*Nowhere.*At its top.*\none\n.*In the header.*\ntwo\n$/s,
  );
  expect(files["maze.cpp"]).toMatch(/79 \/ 100\. The overview is in maze.h.*In the class.*\none\n$/s);
});

test("a finding in a repaired copy goes to that line of the student's own file", () => {
  const sources = [file("maze.cpp", "first\nbroken\nlast\n")];
  const repair = {
    by: "compiler",
    sources: [file("maze.cpp", "added\nadded\nfirst\nmended\nlast\n")],
    changes: ["Added two."],
  };
  const findings = {
    compiles: at("maze.cpp", 1, "Own."),
    order: at("maze.cpp", 4, "Changed."),
    walls: at("maze.cpp", 5, "Moved."),
  };
  expect(
    commented(gradeOf("a", findings, { submission: { sources }, examination: { repair } }))["maze.cpp"],
  ).toMatch(/Added two.*cpp:1: Own.*\nfirst\n.*cpp:2: Changed.*\nbroken\n.*cpp:3: Moved.*\nlast\n$/s);
});
