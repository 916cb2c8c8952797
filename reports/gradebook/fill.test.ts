import { parse as recordsIn } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import type { Result } from "#grader/model/results";
import { lineOf, resultsOf } from "#testing/exported-results";
import { type FilledGradebook, type FillOptions, fillGradebook } from "./fill.ts";
import { gradebookSummary } from "./summary.ts";

type Graded = Partial<Result> & { id: string };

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

const UPLOADED = {
  Canvas: "Student,ID,Section,Project 5 (88)",
  Brightspace: "OrgDefinedId,Project 5 Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator",
  Moodle: "Identifier,Grade",
  Blackboard: "Username,Project 5 [Total Pts: 100 Score] |4711",
};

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
  "in big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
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
      site: { title: site },
      filled: 1,
      pointsPossible: 100,
      noSubmission: [expect.stringMatching(/absent/i)],
    });
  });

  test.each(Object.entries(SAVED))("saved %s gives an upload of one plain row", (_, save) => {
    const { upload } = fillGradebook(save(text.replace("@", "")), resultsOf({ ...student, score: 87.5 }), {
      column: "Project 5",
    });
    const [header, ...rows] = recordsIn(upload.bytes);
    expect(header.join().toLowerCase()).toBe(UPLOADED[site].toLowerCase());
    expect(rows).toEqual([expect.arrayContaining(["87.5"])]);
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
  expect(
    gradebookSummary(filled, { copy: "copy.csv", upload: "upload.csv" }).split("\n").filter(Boolean),
  ).toEqual([
    'Wrote upload.csv for Canvas: 1 score out of 100 in "P5 (1)".',
    "Wrote copy.csv for your records. Importing that copy would undo what was graded since the export.",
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

describe("an id and a name", () => {
  const book = 'Student,ID,P5 (1)\n"Lee, Ann Marie",1,\n"Park, Bo",2,\n"Lee, Ann Sue",3,\n';
  const fromCanvas = (name: string, siteId: string): Graded => ({
    id: `${name}_${siteId}`,
    name,
    site: "canvas",
    siteId,
  });

  test.each(["leeannmarie", "leeann", "team_7", "group7"])("agree for %s", (name) => {
    expect(fill(book, [fromCanvas(name, "1")])).toMatchObject({ filled: 1, ambiguous: [] });
  });

  test.each(["parkbo", "leeannsue", "leebob", "stranger"])("disagree for %s", (name) => {
    expect(fill(book, [fromCanvas(name, "1")])).toMatchObject({
      text: book,
      ambiguous: [`${name}_1 has the id of Lee, Ann Marie (1), but another name`],
    });
  });

  test("are taken for groups' where most of a Canvas class has such names", () => {
    expect(fill(book, [fromCanvas("minotaurs", "1"), fromCanvas("ariadne", "2")]).groups).toEqual([
      "minotaurs: Lee, Ann Marie (1)",
      "ariadne: Park, Bo (2)",
    ]);
  });

  test.each<[string, Partial<Graded>]>([
    ["Identifier,Full name,Grade\nParticipant 1,Bo Park,", { site: "moodle", name: "Minotaurs" }],
    ["Identifier,Grade\nParticipant 1,", { site: "moodle", name: "Team Red" }],
    ["Identifier,Group,Grade\nParticipant 1,Blue,", { site: "moodle", name: "Minotaurs" }],
    ["Username,Last Name,First Name,Student ID,P5\nbp,Park,Bo,1,", { site: "gradescope", name: "Ann Lee" }],
  ])("disagree in %j", (text, student) => {
    expect(fill(text, [{ id: "a", siteId: "1", ...student }])).toMatchObject({ text, filled: 0 });
  });

  test("keep two rows apart that share only the id", () => {
    expect(fill("Student,ID,P5 (1)\nAnn Lee,1,\nBo Park,1,", [{ id: "1" }]).filled).toBe(0);
  });
});

test.each([
  ["A+", ["A+", "A-"], 1],
  ["R D", ["R_D", "Blue"], 1],
  ["AB", ["A/B", "AB"], 0],
])("the Moodle team %s among %j gets %d scores", (name, groups, filled) => {
  const text = `Identifier,Group,Grade\nParticipant 1,${groups[0]},\nParticipant 2,${groups[1]},`;
  const result = fill(text, [{ id: "a", name, site: "moodle", siteId: "2" }]);
  expect([result.filled, result.text.endsWith(",")]).toEqual([filled, true]);
});

test.each([
  ["Identifier,Grade\nParticipant 1,", /Moodle refuses a worksheet without "Last modified \(grade\)"/],
  ["Username,P5 [Total Pts: 100 Letter] |7\n1,", /reads that column as "letter"/],
])("warns that the site will not take %j as it is", (text, warning) => {
  expect(gradebookSummary(fill(text, [{ id: "1" }]), { copy: "", upload: "" })).toMatch(warning);
});

describe("comments", () => {
  const header = "Username,P5 |7,Feedback to Learner,Feedback Format";
  const commented = (text: string | Buffer, score = 100) =>
    fillGradebook(Buffer.from(text), resultsOf({ id: "a", score }), { column: "P5", withComments: true });

  test("fill a row whose empty cells were dropped", () => {
    expect(String(commented(`${header}\na\n`).bytes)).toMatch(
      /\na,100,Grading summary: 100 [^,]*,SMART_TEXT\n$/,
    );
  });

  test("keep a summary that someone has edited", () => {
    const edited = String(commented(`${header}\na\n`, 80).bytes).replace("/ 100.", "/ 100. See me.");
    expect(String(commented(edited, 90).upload.bytes)).toMatch(/80 . 100. See me.*90 . 100/s);
  });

  test("keep Blackboard's HTML format, and leave another column's comments alone", () => {
    expect(String(commented(`${header}\na,,<b>Hi</b>,HTML`).upload.bytes)).toMatch(/<b>Hi<.b>\s+<p>.*",HTML/);
    expect(commented("Username,P5 |7,P6 |8,Feedback to Learner\na,,,Other").comments).toBe("no column");
    expect(commented("Feedback to Learner,P5 |7,Username\n,,a").comments).toBe("written");
  });

  test("are refused where one would lose letters", () => {
    expect(() => commented(Buffer.from(`${header}\na,,Très bien,`, "latin1"))).toThrow(/not in UTF-8/);
  });
});

describe("a name that fits only the other way round", () => {
  const book = 'Student,ID,P5 (1)\n"Lee, Ann",1,\n"Park, Bo",2,\n"James, Taylor",3,\n';

  test.each([
    [["Ann Lee", "Bo Park", "James Taylor"], ["James Taylor"]],
    [["Ann Lee", "James Taylor"], ["James Taylor"]],
    [["lee_ann", "park_bo", "taylor_james"], ["taylor_james"]],
    [["lee_ann", "park_bo", "james_taylor"], []],
    [["Ann Lee", "Bo Park", "James, Taylor"], []],
  ])("among %j is listed, and not entered: %j", (ids, listed) => {
    const { filled, ambiguous } = fill(
      book,
      ids.map((id) => ({ id })),
    );
    expect(ambiguous.map((line) => line.split(" fits James, Taylor (3) only")[0])).toEqual(listed);
    expect(filled).toBe(ids.length - listed.length);
  });
});

test.each([
  ["windows-1252", "Søren Muñoz", "S\xf8ren Mu\xf1oz"],
  ["windows-1250", "Jan Kamiński", "Jan Kami\xf1ski"],
  ["windows-1254", "Işıl Kaya", "I\xfe\xfdl Kaya"],
  ["windows-1251", "Ян Ким", "\xdf\xed \xca\xe8\xec"],
  ["Mac Roman", "Jörg Müller", "J\x9arg M\x9fller"],
  ["GBK", "张三", "\xd5\xc5\xc8\xfd"],
  ["Shift JIS", "能田", "\x94\x5c\x93\x63"],
])("a name saved in %s finds its row, and comes out undamaged", (_, name, saved) => {
  const book = (score: string): Buffer => Buffer.from(`Student,ID,P5 (1)\n${saved},1,${score}\n`, "latin1");
  const { bytes, upload } = fillGradebook(book(""), resultsOf({ id: name }), { column: "P5" });
  expect(bytes).toEqual(book("100"));
  expect(String(upload.bytes)).toContain(`\n${name},1,,100\n`);
});

test("names fit whatever strokes their letters have", () => {
  const book = 'Student,ID,P5 (1)\n"WEISS, UTA",1,\n"Was, Lucja",2,\n"YILDIZ, IŞIL",3,\n';
  expect(fill(book, [{ id: "Uta Weiß" }, { id: "Łucja Wąs" }, { id: "Işıl Yıldız" }]).filled).toBe(3);
});

test("odd quoting before the filled cell stays as it was", () => {
  const book = (score: string): string => `Username,A,B,C,P5\n\n\r\na,"x"",\n""y",5" disk,"p"q,${score}\r\n`;
  expect(fill(book(""), [{ id: "a" }]).text).toBe(book("100"));
});

test("full-width digits and brackets read as plain ones", () => {
  expect(fill("Student,ID,P5 （7）\nAnn,３１,８０\n", [{ id: "31" }]).replaced).toEqual([
    "Ann (３１): 80 is now 100",
  ]);
});

test("finds a student at the end of a whole school's gradebook, and lists only the first of the rest", () => {
  const rows = Array.from({ length: 5003 }, (_, at) => `u${at},\n`);
  const { text, noSubmission } = fill(`Username,P5\n${rows.join("")}`, [{ id: "u5002" }]);
  expect([text.slice(-10), ...noSubmission.slice(-2)]).toEqual(["u5002,100\n", "u4999", "and 2 more rows"]);
});
