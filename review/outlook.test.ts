import { expect, test } from "vitest";
import { fail } from "#grader/model/finding";
import { openResults } from "#testing/class-folder";
import { folderWith } from "#testing/folders";
import { classToMark } from "#testing/marking";
import { file, recordOf, resultsOf, toMarkOf } from "#testing/sample-results";
import { act } from "#testing/ta";
import { ClassFolder } from "#workflows/class-folder";
import { queueAfter } from "#workflows/queue";
import { Mask } from "./blind/mask.ts";
import { Outlook, partIn } from "./outlook.ts";
import { serve } from "./server.ts";

function thirdsOf(findings) {
  const folder = new ClassFolder(folderWith(), findings);
  return [1, 2, 3].map((number) =>
    new Outlook(folder, folder.results(), { part: { number, of: 3 } }).queue.map(({ id }) => id),
  );
}

test("parts are even, cover the class once, and hold when students come and go", () => {
  const all = Array.from({ length: 23 }, (_, index) => toMarkOf(`s${index}`));
  const first = recordOf(resultsOf(...all.slice(0, 20)));
  const before = thirdsOf(first);
  expect([before.map((ids) => ids.length), new Set(before.flat()).size]).toEqual([[7, 7, 6], 20]);
  const second = recordOf(resultsOf(...all.slice(1)));
  const after = thirdsOf({ ...second, queue: queueAfter(first, second.students) });
  expect(after.map((ids) => ids.length)).toEqual([8, 7, 7]);
  for (const [index, ids] of before.entries())
    expect(after[index]).toEqual(expect.arrayContaining(ids.filter((id) => id !== "s0")));
});

test.each(["0/3", "4/3", "2", "a/b"])("--part %s is refused", (text) => {
  expect(() => partIn(text)).toThrow(/such as 2\/3/);
});

test.each([
  "// Name: Quill Vantor\n// ID: 20417788",
  "/* Quill Vantor | CSCI 3110-001 | qv4k@example.edu */",
  "// Created by quill vantor on 3/2/26.",
  "/*\n * quill vantor\n * M20417788\n */",
  "#include <iostream>\nusing namespace std;\n// Vantor, Quill (qv42k)",
  "/** @author Quill */",
  "// This maze is the work of Quill Vantor, for section 2.",
  "// Programmer...: Quill de Vantor\r\n// Partner: Émile Quill\r\n#ifndef QUILL_VANTOR_H",
])("a name that only the header gives is hidden in %j", (header) => {
  const text = `${header}\n// Overview: finds the way out of a maze.\nint mark; // Quill's own\n`;
  const masked = new Mask(toMarkOf("folder7", {}, { submission: { sources: [file("a.cpp", text)] } })).source(
    text,
  );
  expect(masked.split("Overview")[0]).not.toMatch(/quill|vantor|2041|qv4|émile/i);
  expect(masked).toContain("Overview: finds the way out of a maze.\nint mark;");
  expect(masked.split("\n").length).toBe(text.split("\n").length);
});

test("no page or sheet of a blind review names the student, and decisions reach the right one", async () => {
  const student = { id: "vantorquill_4101", name: "Quill Vantor", email: "qv@example.edu", siteId: "4101" };
  const sources = [
    {
      ...file("vantor_main.cpp", "// Quill\nint x; // by Vantor\n"),
      path: "vantorquill_4101_9_vantor_main.cpp",
    },
  ];
  const order = fail({
    mistake: "order",
    message: "Wrong.",
    actual: "Quill Vantor's maze",
    expected: "",
    file: sources[0].name,
  });
  const out = classToMark([
    { ...toMarkOf("", { order }, { submission: { student, sources } }), download: "quill-late.zip" },
  ]);
  await act(out, student.id, { kind: "staff-note", text: "Quill wrote to us." });
  const server = await serve({ outDir: out, port: 0, by: "ta", blind: true });
  try {
    const sheet = `${server.url}mark/style/Student 1.json`;
    const { seen } = (await (await fetch(sheet)).json()).mark;
    const headers = { "content-type": "application/json", origin: new URL(sheet).origin };
    const comment = {
      kind: "line-comment",
      file: 0,
      line: 1,
      text: "Say more.",
      students: ["Student 1"],
      seen,
    };
    expect((await fetch(sheet, { method: "POST", headers, body: JSON.stringify(comment) })).status).toBe(200);
    for (const path of ["", "students/Student 1.html", "mark/style.html", "mark/style/Student 1.json"]) {
      const text = await (await fetch(server.url + path)).text();
      expect(text, path).toContain("Student 1");
      expect(text, path).not.toMatch(/quill|vantor|\b4101|qv@/i);
    }
  } finally {
    await server.close();
  }
  expect(openResults(out).students[0].lineComments).toMatchObject([{ file: "vantor_main.cpp", line: 1 }]);
});
