import { expect, test } from "vitest";
import { inspectHost } from "#grader/sandbox/host";
import { publish } from "#testing/class-folder";
import { folderWith } from "#testing/folders";
import { withMounts } from "#testing/hosts";
import { gradeOf, resultsOf } from "#testing/sample-results";

// Frees a small disk a page at a time, and after each tries one deduction for the whole class.
const SCRIPT = `
import fs from "node:fs";
import { ReviewSession } from "./review/session.ts";
import { addressOf } from "./review/revision.ts";
const [source, disk] = process.argv.slice(1);
fs.cpSync(source, disk, { recursive: true });
const session = new ReviewSession(disk, "ta");
const address = addressOf((await session.results()).students);
try { fs.writeFileSync(disk + "/filler", Buffer.alloc(2 ** 20)); } catch {}
for (let said; said !== "saved"; ) {
  said = await session.apply({ kind: "deduction", points: 5, reason: "Late.", ...address }).then(() => "saved", (error) => error.message);
  const scores = (await session.results()).students.map(({ score }) => score);
  console.log(said, scores.join(), session.unpublished);
  fs.truncateSync(disk + "/filler", fs.statSync(disk + "/filler").size - 4096);
}`;

test.runIf(inspectHost("g++", "bubblewrap").bubblewrap.hasSize)(
  "a save on a full disk happens for all or for none, and says which",
  async () => {
    const [out, disk] = [folderWith(), folderWith()];
    await publish(out, resultsOf(gradeOf("a"), gradeOf("b"), gradeOf("c")));
    const node = [
      process.execPath,
      "--conditions=maze-grader-source",
      "--import=tsx",
      "--input-type=module",
      "-e",
      SCRIPT,
      out,
      disk,
    ];
    const { stdout, stderr } = await withMounts(["--size", String(2 ** 20), "--tmpfs", disk], node);
    expect(stderr).toBe("");
    expect(stdout).toMatch(
      /^(Not saved: the disk is full\..* 100,100,100 undefined\n)+saved 95,95,95 the disk is full$/,
    );
  },
);
