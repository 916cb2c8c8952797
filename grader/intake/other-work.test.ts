import { expect, test } from "vitest";
import { folderWith } from "#testing/downloads";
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
