import { expect, test } from "vitest";
import { fail } from "#grader/model/finding";
import { sourceFile } from "#grader/model/submission";
import { openResults } from "#testing/class-folder";
import { classToMark, keptIn } from "#testing/marking";
import { allSaved, reviewPages, type } from "#testing/marking-page";
import { file, markingRubric, toMarkOf } from "#testing/sample-results";
import { act } from "#testing/ta";
import { ClassNames } from "./class-names.ts";
import { Mask } from "./mask.ts";

const open = reviewPages();
const handingIn = (student: object, ...sources) => toMarkOf("", {}, { submission: { student, sources } });
const onCanvas = (name: string, siteId: string) => ({
  id: `${name}_${siteId}`,
  name,
  siteId,
  site: "canvas",
});

const CLASSMATES = [
  handingIn(onCanvas("ostrevikimbrie", "5202")),
  handingIn({ id: "zm", name: "Zoë Müllerhaus" }),
  handingIn({ id: "ob", name: "Tam O'Brannock" }),
  handingIn({ id: "wx", name: "王小明" }),
  handingIn({ id: "ml", name: "Mark Long" }),
];

function maskFor(text: string, student: object = onCanvas("vantorquill", "4101")): Mask {
  const own = handingIn(student, file("maze.cpp", text));
  return new Mask(own, new ClassNames([own, ...CLASSMATES], markingRubric));
}

test.each([
  "// Name: Quill Vantor\n// ID: 20417788",
  "/*\n * quill vantor\n * M20417788\n */",
  "#include <iostream>\nusing namespace std;\n// Vantor, Quill (qv42k)",
  "// maze.h\n\n#ifndef QV42_MAZE_H\n#define QV42_MAZE_H\n\n// by quill\n",
  "/* Quill */ #pragma once\r\n// Partner: Émile\r\n",
])("the header comment is left out of %j, and every line keeps its number", (header) => {
  const text = `${header}\n\n// Counts the steps.\nint steps;\n`;
  const masked = maskFor(text, { id: "folder7" }).source(file("maze.cpp", text)).text;
  expect(masked).not.toMatch(/quill|vantor|2041|qv4|émile/i);
  expect(masked.split("\n").slice(header.split("\n").length)).toEqual([
    "",
    "// Counts the steps.",
    "int steps;",
    "",
  ]);
});

test.each([
  ["-- quill", "-- ▒▒▒"],
  ["QUILL_VANTOR, QuillVantor, quillvantor99, qvantor", "▒▒▒_▒▒▒, ▒▒▒, ▒▒▒99, ▒▒▒"],
  ["thanks to Imbrie and ostrevik", "thanks to ▒▒▒ and ▒▒▒"],
  ["zoe's and MUELLERHAUS, Mu\u0308llerhaus", "▒▒▒'s and ▒▒▒, ▒▒▒"],
  ["with O’Brannock or obrannock", "with ▒▒▒ or ▒▒▒"],
  ["感谢王小明的帮助", "感谢▒▒▒的帮助"],
  ["mark long said: Long, a long way", "▒▒▒ ▒▒▒ said: ▒▒▒, a long way"],
  ["mail a.b@example.edu", "mail ▒▒▒"],
  ["Written by Nicky, 20417788", "Written by ▒▒▒, ▒▒▒"],
  ["in C:\\Users\\nick\\lab\\maze.txt or /home/nick/", "in maze.txt or /home//"],
  ["Goes north/south, and/or stops at 1/2.", "Goes north/south, and/or stops at 1/2."],
])("%j is shown as %j", (text, shown) => {
  expect(maskFor("").document(text)).toBe(shown);
});

test("a name that many thank, that is an ordinary word, or whose accented letters the download lacks is hidden", () => {
  const body =
    "#ifndef WALL_MAZE_H\n#define WALL_MAZE_H\nint n;\n// thanks to imbrie, Tam and Zoe Nunez, past the wall\n";
  const names = { ostrevikimbrie: "imbrie ostrevik", walltam: "tam wall", nezzo: "zoë núñez", a: "", b: "" };
  const grades = Object.entries(names).map(([joined, name], at) =>
    handingIn(onCanvas(joined, `520${at}`), file("maze.h", `// ${name}\n${body}`)),
  );
  const { text } = new Mask(grades[1], new ClassNames(grades, markingRubric)).source(grades[1].sources[0]);
  expect(text).toContain("#define ▒▒▒_MAZE_H\nint n;\n// thanks to ▒▒▒, ▒▒▒ and ▒▒▒ ▒▒▒, past the wall");
});

test("code keeps the words that are also names", () => {
  const text = "long steps = size/cells.size();\n#include <sys/types.h>\n";
  expect(maskFor(text).source(file("maze.cpp", text)).text).toBe(text);
});

test("no page of a blind review names a student, and decisions reach the right one", async () => {
  const student = { ...onCanvas("vantorquill", "4101"), email: "qv@example.edu" };
  const code = '// quill\n// vantor\n#include "nicky.h"\nint x; // Zoë helped\n';
  const sources = [
    sourceFile("nicky.cpp", "Nicky Lab/nicky.cpp", Buffer.from(code, "latin1")),
    file("nicky.h", "#ifndef NICKY_H\n#define NICKY_H\n#endif // NICKY_H\n"),
  ];
  const order = fail({
    ...{ mistake: "order", message: "Wrong in Nicky Lab/nicky.cpp.", file: "nicky.cpp", line: 1 },
    ...{ expected: "", actual: "Quill Vantor's maze", log: "/Users/nicky/nicky.h:1: error" },
  });
  const { otherFiles, keep } = keptIn({ "Nicky README.txt": "It works.\n\nQuill", "nicky.pdf": "%PDF-" });
  const leftOut = [{ path: "nicky/film.pdf", reason: "It is too large." }];
  const own = { ...toMarkOf("", { order }, { submission: { student, sources } }), otherFiles, leftOut };
  const out = keep(classToMark([{ ...own, download: "quill-late.zip" }, ...CLASSMATES]));
  for (const { id } of CLASSMATES) await act(out, id, { kind: "mark", line: "style", items: [] });
  await act(out, student.id, { kind: "staff-note", text: "Quill wrote to us." });

  const page = await open(out, { blind: true });
  const expectNoName = async () =>
    expect((await page.content()).match(/quill|vantor|\b4101|qv@|nicky|zoë|imbrie|brannock/gi)).toBeNull();
  await type(page, "l4\tSay more.\n");
  await allSaved(page);
  expect(await page.locator("#code h2").allInnerTexts()).toEqual([
    "file-1.cpp",
    "file-1.h",
    "write-up-1.txt",
  ]);
  expect(await page.innerText("#file1")).toMatch(
    /^.. A header comment, not shown.\n#include "file-1.h"\nint x;/,
  );
  await expectNoName();
  for (const key of ["p", "c"]) {
    await Promise.all([page.waitForEvent("load"), page.keyboard.press(key)]);
    await expectNoName();
  }
  expect(openResults(out).students[0].lineComments).toMatchObject([{ file: "nicky.cpp", line: 4 }]);
});
