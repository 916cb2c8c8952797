import { expect, test } from "vitest";
import { addDecisions, openResults } from "#testing/class-folder";
import { folderWith, zipOf } from "#testing/downloads";
import { markingRubric, signed, toMarkOf, workIn } from "#testing/sample-results";
import { Blackboard } from "#testing/sites/blackboard";
import { Brightspace } from "#testing/sites/brightspace";
import { Canvas } from "#testing/sites/canvas";
import { recordsOf } from "#testing/sites/course-site";
import { Moodle } from "#testing/sites/moodle";
import { exported, graded, unzipped, work } from "#testing/sites/round-trip";
import { ownPart } from "./own-part.ts";

const FOR_THE_STUDENT = [
  "Whole-comment",
  "Line-comment",
  "Gone-line",
  "Own-item",
  "Bonus-item",
  "Deduction",
  "Ruling",
];

/** Two students with every kind of decision. What the first must not see says "secret", or names the second. */
async function marked(download) {
  const found = await graded(download);
  const students = found.students.map((grade) => toMarkOf(grade.id, {}, { submission: workIn(grade) }));
  const outDir = folderWith({
    "findings.json": JSON.stringify({ ...found, rubric: markingRubric, students }),
  });
  let count = 0;
  const made = (fields, fingerprint = "") => ({
    ...signed(`d${++count}.0`, count),
    by: "secret-ta",
    assignment: "findexit",
    fingerprint,
    ...fields,
  });
  const item = (text, points) => made({ kind: "item", line: "style", item: text, makes: true, text, points });
  const place = (code, file = "maze.cpp") => ({ file, line: 4, code });
  const own = [
    { kind: "comment", text: "Whole-comment */ <b>" },
    { kind: "line-comment", place: place("int steps;"), text: "Line-comment \\" },
    { kind: "line-comment", place: place("int gone;", "gone.cpp"), text: "Gone-line" },
    { kind: "mark", line: "style", items: ["Own-item", "Bonus-item"] },
    { kind: "deduction", points: 1, reason: "Deduction" },
    { kind: "verdict", line: "walls", verdict: "fail", reason: "A secret ruling, since replaced" },
    { kind: "verdict", line: "walls", verdict: "fail", reason: "Ruling" },
    { kind: "staff-note", text: "A secret note" },
  ];
  const others = [
    { kind: "mark", line: "style", items: ["Other-item"] },
    { kind: "line-comment", place: place("int steps;"), text: "Other-comment" },
  ];
  addDecisions(
    outDir,
    new Map(
      students.map(({ id, fingerprint }, index) => [
        id,
        [own, others][index].map((each) => made(each, fingerprint)),
      ]),
    ),
    [item("Own-item", 2), item("Bonus-item", -1), item("Other-item", 3)],
  );
  const results = openResults(outDir);
  Object.assign(results.students[0], {
    fit: { settings: { order: "secret" }, isStock: true },
    similar: [{ id: "secret" }],
    download: "secret.zip",
    earlier: [{ download: "secret.zip", score: 1 }],
    otherFiles: [{ path: "secret.pdf", hash: "secret" }],
  });
  return results;
}

test.each([
  ["Canvas, as source", Canvas, false],
  ["Canvas, as a zip", Canvas, true],
  ["Moodle", Moodle, false],
  ["Brightspace", Brightspace, false],
  ["Blackboard", Blackboard, false],
])("through %s a student gets all that TAs wrote to them, and nothing else", async (_, Site, isZip) => {
  const site = new Site([
    {
      id: 1,
      first: "Alpha",
      last: "Alpha",
      attempts: [isZip ? { "a.zip": await zipOf(work("alpha")) } : work("alpha")],
    },
    { id: 2, first: "Omega", last: "Omega", attempts: [work("omega")] },
  ]);
  const { zip, upload } = await exported(await marked(site.download()), {
    gradebook: site.exportGradebook(),
    feedback: true,
  });
  site.importGradebook(upload);
  site.uploadFeedback?.(zip);
  const { received, comment, score } = site.account(1);
  const files = isZip ? await unzipped(received["a.zip"]) : received;
  const page =
    Site === Blackboard ? zip[recordsOf(zip["mail-merge.csv"])[0].file] : Object.values(files).join();
  expect([score, comment !== undefined]).toEqual([93, Site === Moodle || Site === Blackboard]);
  for (const text of [String(page), ...(comment ? [comment] : [])]) {
    expect(FOR_THE_STUDENT.filter((each) => !text.includes(each))).toEqual([]);
    expect(text.match(/secret|omega|Other-\w+/gi)).toBeNull();
    expect(text.includes("*/ <b>")).toBe(false);
  }
  if (Site === Canvas && !isZip) expect(page).toContain("//>   Line-comment \\ //\nint steps;\n");
});

test("a field that a later grade gains stays with the staff", () => {
  expect(ownPart({ ...toMarkOf("a"), fit: {}, added: {}, unheardOf: 1 })).toEqual(ownPart(toMarkOf("a")));
});
