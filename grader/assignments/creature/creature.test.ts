import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { gradeClass } from "#grader/grade";
import { fixture } from "#testing/files";
import { classWith, folderWith } from "#testing/folders";
import { testLabelledClass } from "#testing/labelled-class";
import { labelledSubmissions } from "#testing/variants";

const graded = testLabelledClass("creature", [
  "keeps-dead-end-letters",
  "reads-row-minus-one-at-the-exit",
  "leaks-the-rows-of-the-grid",
  "other-mark-symbols",
  "location-in-other-words",
  "location-column-first",
]);
const lineOf = (name, id) => graded.get(name).lines.find((line) => line.id === id);

test("a failing maze is shrunk, and drawn with the first wrong step", () => {
  const [{ pictures, replay }] = lineOf("keeps-dead-end-letters", "unique-path").evidence;
  expect(pictures.actual.rows.join("").length).toBeLessThanOrEqual(16);
  expect(pictures.actual.route[replay.partsAt]).toEqual(pictures.actual.wrong);
  expect(pictures.expected.route.at(-1)).toEqual(pictures.expected.exit);
});

test("a sanitizer's finding is told in plain words at the student's line", () => {
  expect(lineOf("reads-row-minus-one-at-the-exit", "memory").evidence[0]).toMatchObject({
    message: expect.stringContaining("used index -1 of an array"),
    file: "maze.cpp",
  });
  expect(lineOf("leaks-the-rows-of-the-grid", "memory").evidence[0]).toMatchObject({
    message: expect.stringContaining("never deleted"),
    file: "maze.cpp",
  });
});

test("choices that the handout leaves open are notes", () => {
  expect(lineOf("other-mark-symbols", "marks").notes).toMatchObject([{ strict: "mark-symbols" }]);
  expect(lineOf("location-in-other-words", "prints-location").notes).toMatchObject([
    { strict: "location-form" },
  ]);
});

test.each([
  ["keeps-dead-end-letters", "unique-path"],
  ["location-column-first", "prints-location"],
])("the command in the evidence of %s prints what the grader saw", async (name, id) => {
  const [{ maze, reproduce, actual }] = lineOf(name, id).evidence;
  const { files } = labelledSubmissions("creature").find((each) => each.name === name);
  const { stdout } = await execa("sh", ["-c", reproduce], {
    cwd: folderWith({ ...files, "maze.txt": maze }),
  });
  expect(stdout.split("\n")).toContain(actual);
});

test("a pinned order and result must be matched, and the other assignment is reported as that", async () => {
  const rubric = "assignment: creature\ngeneratedMazes: 36\nsettings: { order: WENS, noRoute: none }\n";
  const { students } = await gradeClass(
    classWith({
      model: fixture("creature/model"),
      other: fixture("creature/class/correct-other-order"),
      stray: fixture("findexit/model"),
    }),
    { rubric: join(folderWith({ "rubric.yaml": rubric }), "rubric.yaml") },
  );
  const [model, other] = students.map(({ lines }) =>
    lines.filter((line) => line.deducted > 0).map(({ id }) => id),
  );
  expect([model, other]).toEqual([["no-path"], ["valid-path", "no-path"]]);
  expect(students[2].problem.kind).toBe("other-assignment");
});
