import { expect, test } from "vitest";
import { folderWith, tarGzOf } from "#testing/downloads";
import { openDownload } from "./download.ts";
import { OtherFiles } from "./other-files.ts";

test("every file beside the code can be opened, or is listed with the reason", async () => {
  const { entries } = await openDownload(
    folderWith({
      "ann/a.out": "\x7fELF\0",
      "ann/maze.cpp": "",
      "ann/more.tar.gz": await tarGzOf({ "README.md": "Mine" }),
      "ann/notes.zip": "torn",
      "ann/report.pdf": Buffer.alloc(26 * 2 ** 20),
    }),
  );
  const others = new OtherFiles();
  await entries[0].load(others);
  expect(others.listed).toEqual({
    otherFiles: [{ path: "more.tar.gz/README.md", hash: expect.any(String) }],
    leftOut: [
      { path: "report.pdf", reason: expect.stringMatching(/26 MB.*limit of 25 MB/) },
      { path: "a.out", reason: "It is not a document, a picture or text." },
      { path: "notes.zip", reason: expect.stringContaining("not a zip") },
    ],
  });
});
