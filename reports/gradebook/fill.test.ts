import { describe, expect, test } from "vitest";
import type { Grade } from "#grader/model/grade";
import { lineOf, resultsOf } from "#testing/exported-results";
import { type FilledGradebook, type FillOptions, fillGradebook } from "./fill.ts";
import { gradebookSummary } from "./summary.ts";

type Graded = Partial<Grade> & { id: string };

/** `@` marks the cell that gets the score. */
const GRADEBOOKS: [site: string, text: string, student: Graded][] = [
  [
    "Canvas",
    'Student,ID,SIS Login ID,Section,Project 5 (88),Project 50 (89)\n    Points Possible,,,,100,100\n"Late, Élève",31,late,A,@,7\n"Absent, Always",32,absent,A,,8\n',
    { id: "lateélève_31", site: "canvas", siteId: "31" },
  ],
  [
    "Brightspace",
    "OrgDefinedId,Last Name,First Name,Project 5 Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator\n#001,Late,Élève,@,#\n#002,Absent,Always,,#\n",
    { id: "Élève Late_9", name: "Élève Late", site: "brightspace", siteId: "2" },
  ],
  [
    "Moodle",
    'Identifier,"Full name",Grade,"Maximum Grade","Feedback comments"\n"Participant 31","Élève Late",@,100,"Two\nlines"\n"Participant 32","Always Absent",,100,\n',
    { id: "Participant_31", site: "moodle", siteId: "31" },
  ],
  [
    "Blackboard",
    '"Last Name","First Name","Username","Project 5 [Total Pts: 100 Score] |4711"\n"Late","Élève","late","@"\n"Absent","Always","absent",""\n',
    { id: "late", site: "blackboard", siteId: "late" },
  ],
];

function separated(text: string, delimiter: string): string {
  return text.replace(/"[^"]*"|,/g, (match) => (match === "," ? delimiter : match));
}

const SAVED: Record<string, (text: string) => Buffer> = {
  "as exported": (text) => Buffer.from(text),
  "with a BOM and CRLF": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  "with CR alone": (text) => Buffer.from(text.replaceAll("\n", "\r")),
  "without a last line end": (text) => Buffer.from(text.trimEnd()),
  "with semicolons": (text) => Buffer.from(`sep=;\n${separated(text, ";")}`),
  "in Latin-1": (text) => Buffer.from(text, "latin1"),
  "in UTF-16 with tabs": (text) => Buffer.from(`\ufeff${separated(text, "\t")}`, "utf16le"),
  "with a title, blank rows and a total": (text) => Buffer.from(`Grades,,\n\n${text},,,\n\nTotal,,,\n`),
  "in capitals": (text) => Buffer.from(text.toUpperCase()),
};

function fill(
  text: string,
  students: Graded[],
  options: FillOptions = {},
): FilledGradebook & { text: string } {
  const filled = fillGradebook(Buffer.from(text), resultsOf(...students), { column: "P5", ...options });
  return { ...filled, text: filled.bytes.toString() };
}

describe.each(GRADEBOOKS)("%s", (site, text, student) => {
  test.each(Object.entries(SAVED))("saved %s changes in one cell only", (_, save) => {
    const filled = fillGradebook(save(text.replace("@", "")), resultsOf({ ...student, score: 90 }), {
      column: "Project 5",
    });
    expect(filled.bytes.toString("latin1")).toBe(save(text.replace("@", "90")).toString("latin1"));
    expect(filled).toMatchObject({
      site,
      filled: 1,
      pointsPossible: 100,
      noSubmission: [expect.stringMatching(/absent/i)],
    });
  });

  test.each(["Élève Late", "late_eleve", "LateEleve"])("matches the folder %s by name", (id) => {
    expect(fill(text.replace("@", ""), [{ id }], { column: "project 5" }).text).toBe(
      text.replace("@", "100"),
    );
  });
});

test.each<[string, string, Graded]>([
  ["a folder named for the user name", "Username,P5,End-of-Line Indicator\n#Login,@,#\n", { id: "login" }],
  [
    "a number that lost its zeros",
    "Username,Student ID,P5\nx,7,@\n",
    { id: "g", site: "gradescope", siteId: "007" },
  ],
  [
    "an email address",
    "Identifier,Email address,Grade\nParticipant 1,a@example.edu,@\n",
    { id: "g", site: "gradescope", email: "A@example.edu" },
  ],
  [
    "a Brightspace name that starts with the user name",
    "Username,Last Name,First Name,P5 Points Grade,End-of-Line Indicator\n#u1,Name,Same,@,#\n#u2,Name,Same,,#\n",
    { id: "b", site: "brightspace", name: "u1 Same Name" },
  ],
])("matches %s", (_, text, student) => {
  const withScore = (score: string): string => text.replace(/@(?=[,\n])/, score);
  expect(fill(withScore(""), [student]).text).toBe(withScore("100"));
});

test.each([
  ["Username,P5\na,", "Username,P5\na,43.75"],
  ["Username;P5\na;", "Username;P5\na;43,75"],
  ["Username;P4;P5\na;1.5;", "Username;P4;P5\na;1.5;43.75"],
  ['Username,P4,P5\na,"1,5",', 'Username,P4,P5\na,"1,5","43,75"'],
  ["Username,P4,P5,P6\na\n", "Username,P4,P5,P6\na,,43.75\n"],
])("writes a scaled score into %j in the file's own style", (before, after) => {
  expect(fill(before, [{ id: "a", score: 87.5 }], { outOf: 50 }).text).toBe(after);
});

test("leaves out, and lists, everyone whose score is not certain", () => {
  const rows = [
    "Student,ID,P5 (1)",
    "Points Possible,,50",
    "Still Waiting,1,3",
    "Same Name,2,",
    "Same Name,3,",
    "Was Excused,4,EX",
    "Two Folders,5,",
    "No Work,6,0",
  ];
  const text = `${rows.join("\n")}\nGraded Before,7,`;
  const students = [
    "Same Name",
    "Was Excused",
    "Two Folders",
    "folders-two",
    "Graded Before",
    "::dropped\x1b",
  ].map((id) => ({ id }));
  const filled = fill(`${text}40`, [{ id: "1", lines: [lineOf("order", "review")] }, ...students]);
  expect(filled.text).toBe(`${text}100`);
  expect(gradebookSummary(filled, "copy.csv").split("\n").filter(Boolean)).toEqual([
    'Wrote copy.csv for Canvas: 1 score out of 100 in "P5 (1)".',
    "Warning: that column is out of 50. To scale the scores, add --out-of 50.",
    "Left out while the score waits for a TA (see grade review):",
    "  Still Waiting (1)",
    "Left out because the match is not certain; enter these by hand:",
    "  Same Name fits Same Name (2) and Same Name (3)",
    "  Two Folders fits Two Folders (5)",
    "  folders-two fits Two Folders (5)",
    "Left as excused:",
    "  Was Excused (4)",
    "Had another score:",
    "  Graded Before (7): 40 is now 100",
    "Graded, but not in the gradebook:",
    "  :\\:dropped\\x1b",
    "In the gradebook without a submission, left as they were:",
    "  No Work (6)",
  ]);
});

test.each<[string, string, string, RegExp]>([
  ["a workbook", "PK\x03\x04", "P5", /Save it as CSV/],
  ["an empty file", "", "P5", /has no header/],
  ["an unclosed quote", 'Username,P5\n"a,', "P5", /not valid CSV/],
  [
    "a missing column",
    "Student,ID,P 1.5 (1),Total\na,1,,",
    "P 15",
    /named "P 15". The gradebook has "P 1.5"\./,
  ],
  ["two columns of one title", "Student,ID,P5 (1),P5 (2)\na,1,,", "P5", /"P5 \(1\)", "P5 \(2\)"/],
  ["the column of ids", "Student,ID,P5 (1)\na,1,", "ID", /No column for scores/],
  [
    "a Moodle column that is not the grade",
    "Identifier,Status,Grade\nParticipant 1,,",
    "Status",
    /has "Grade"/,
  ],
  ["a header alone", "Student,ID,P5 (1)\n", "P5", /no row with a student's id/],
  ["another course's gradebook", "Student,ID,P5 (1)\nb,1,", "P5", /No graded student/],
])("refuses %s", (_, text, column, message) => {
  expect(() => fill(text, [{ id: "a" }], { column })).toThrow(message);
});

test("does not fill another assignment's Moodle worksheet by name", () => {
  const student: Graded = { id: "m", name: "Same Name", site: "moodle", siteId: "1" };
  expect(() => fill("Identifier,Full name,Grade\nParticipant 2,Same Name,", [student])).toThrow(
    /No graded student/,
  );
});
