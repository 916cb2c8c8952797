import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, inFolder } from "#testing/downloads";
import { PROGRAM, takeIn, takeInClass } from "#testing/intake";
import { otherWork } from "./other-work.ts";

test.each([
  ["a document", "lee_31_900_Project5.docx", "Project5.docx"],
  ["a picture", "lee_31_900_IMG 7.HEIC", "IMG 7.HEIC"],
  ["a link", "lee_31_link.html", "link.html"],
  ["a text entry in Canvas", "lee_31_text.html", "text.html"],
  ["a text entry in Moodle", "Lee_7_assignsubmission_onlinetext/onlinetext.html", "onlinetext.html"],
  ["a text entry in Blackboard", "P5_lee_attempt_2024-12-05-17-07-00.txt", "text entry.txt"],
])("%s alone waits for a TA", async (_, path, shown) => {
  const { submissions } = await takeInClass(folderWith({ [path]: "int main() {}" }));
  expect(submissions[0]?.problem?.message).toBe(
    `No C++ file was handed in. A TA has to look for the code in ${shown}.`,
  );
});

test.each([
  ["a makefile and a maze", { makefile: "", "maze.txt": "", ".DS_Store": "" }],
  ["a document beside the code", { ...PROGRAM, "report.pdf": "" }],
])("%s needs no TA", async (_, files) => {
  expect((await takeIn(folderWith(files))).problem).toBeUndefined();
});

test("beside C++ files without work, a document may hold it, but a README does not", async () => {
  const beside = async (name: string) => otherWork(await takeIn(folderWith({ "maze.cpp": "", [name]: "" })));
  expect((await beside("code.pdf"))?.message).toContain("code.pdf");
  expect(await beside("README.md")).toBeUndefined();
});

const LFS = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n";
const { "maze.cpp": _, ...WITHOUT_MAZE } = PROGRAM;
const SUBMODULE = { ".gitmodules": '[submodule "p5"]\r\n\tpath = work/p5\r\n\turl = ../p5.git\r\n' };

test.each([
  ["a submodule", SUBMODULE],
  ["a Git LFS pointer", { "maze.cpp": LFS }],
  ["a Git LFS pointer", { "work.zip": LFS }],
  ["a shortcut", { "maze.cpp - Shortcut.lnk": "L" }],
  ["a shortcut", { "my repo.url": "[InternetShortcut]" }],
  ["a placeholder", { ".maze.cpp.icloud": "bplist00" }],
  ["OneDrive's note", { "maze.cpp_Error.txt": "This file cannot be downloaded." }],
  ["a macOS alias", { "maze.cpp": "book\0\0\0\0mark\0\0\0\0" }],
  ["a link", { "maze.cpp": "../../p5/maze.cpp" }],
  ["the address", { "link.txt": "https://example.edu/ann/p5\r\n" }],
])("%s in place of the work waits for a TA: %j", async (what, pointer) => {
  for (const beside of [{}, WITHOUT_MAZE]) {
    const { problem } = await takeIn(folderWith({ ...beside, ...pointer }));
    expect(problem?.message).toMatch(
      new RegExp(`It is ${what.replace("a sub", "a git sub")}.*not handed in`),
    );
  }
  // These files are whole, and may turn out to be the starter.
  const whole = await takeIn(folderWith({ ...PROGRAM, ...inFolder("backup", pointer) }));
  expect(whole.ignored.length).toBeGreaterThan(0);
  expect(otherWork(whole)).toBeDefined();
});

test("a link to a folder, and a repository inside a clone, wait for a TA", async () => {
  const [linked, clone] = [folderWith({ makefile: "" }), folderWith({ ".git/HEAD": "" })];
  symlinkSync("../elsewhere", join(linked, "p5"));
  mkdirSync(join(clone, "p5"));
  expect((await takeIn(linked)).problem?.message).toMatch(/^p5: It is a link/);
  expect((await takeIn(clone)).problem?.message).toMatch(/^p5: It is a git submodule/);
});

test.each([
  ["a fetched submodule", { ...SUBMODULE, ...inFolder("work/p5", WITHOUT_MAZE) }],
  ["a pointer beside a whole program", { ...PROGRAM, ...SUBMODULE, "repo.url": "", "report.pdf": LFS }],
  ["a file that holds only its name in a comment", { ...WITHOUT_MAZE, "maze.cpp": "// p5/maze.cpp\n" }],
])("%s stops no grading", async (_, files) => {
  expect((await takeIn(folderWith(files))).problem).toBeUndefined();
});
