import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { InputError } from "#grader/model/errors";
import { saveAction } from "#grader/store/decisions";
import { studentPage } from "#reports/html/pages";
import { writeFiles } from "#testing/files";
import { folderWith } from "#testing/folders";
import { commit, git } from "#testing/ta";
import { ClassFolder } from "./class-folder.ts";
import { decideAll } from "./decide-all.ts";
import { gradeInto } from "./grade-class.ts";
import { openFolder } from "./open-folder.ts";

// Every change to an output folder ends in a rename. A kill is played as the point from which none takes place.
// cli/interrupted.test.ts sends real ones.
const life = vi.hoisted(() => ({ renames: Number.POSITIVE_INFINITY }));
vi.mock("node:fs", async (real) => {
  const fs = await real();
  const renameSync = (from, to) => {
    if (life.renames-- <= 0) throw new Error("killed");
    fs.renameSync(from, to);
  };
  return { ...fs, renameSync };
});

async function survives(renames: number | null, work): Promise<boolean> {
  life.renames = renames ?? Number.POSITIVE_INFINITY;
  try {
    await work();
    return true;
  } catch (error) {
    if (error.message !== "killed") throw error;
    return false;
  } finally {
    life.renames = Number.POSITIVE_INFINITY;
  }
}

const IDS = ["ann", "bo", "cy", "di", "ed"];
const DOWNLOADS = ["class", "section", "extensions"];

/** Who is in the class, with which version of their work, and from which downloads. */
function afterGrading(members, disk, names: string[], isNamed: boolean) {
  const after = structuredClone(members);
  for (const name of names) {
    for (const id of IDS) {
      const [version, member] = [disk[name][id], after[id]];
      if (version === undefined) {
        if (isNamed && member?.listedIn.delete(name) && member.listedIn.size === 0) delete after[id];
      } else if (!member) after[id] = { version, seen: new Set([version]), listedIn: new Set([name]) };
      else {
        if (!member.seen.has(version)) member.version = version;
        member.seen.add(version);
        member.listedIn.add(name);
      }
    }
  }
  return after;
}

const steps = fc.array(
  fc.record({
    kind: fc.constantFrom(
      "grade",
      "grade",
      "regrade",
      "hand in",
      "hand in",
      "withdraw",
      "decide",
      "merge",
      "export",
    ),
    download: fc.constantFrom(...DOWNLOADS),
    ids: fc.subarray(IDS, { minLength: 1 }),
    isTa: fc.boolean(),
    killedAfter: fc.option(fc.nat(4), { freq: 2 }),
  }),
  { minLength: 15, maxLength: 25 },
);

async function playWeek(script): Promise<void> {
  const home = folderWith({ "instructor/rubric.yaml": "assignment: findexit\ntotal: 50\ngeneratedMazes: 0" });
  const clones = ["instructor", "ta"].map((name) => join(home, name));
  const outs = clones.map((clone) => join(clone, "term"));
  const disk = Object.fromEntries(DOWNLOADS.map((name) => [name, {}]));
  let versions = 0;
  // Work that waits for a TA needs no compiler.
  const handIn = (name: string, id: string) => {
    disk[name][id] = `version ${versions++}`;
    writeFiles(join(home, name, id), { "notes.txt": disk[name][id], "work.zip": "PK cut short" });
  };
  for (const [name, ids] of Object.entries({
    class: IDS.slice(0, 4),
    section: ["di", "ed"],
    extensions: ["ann", "bo"],
  }))
    for (const id of ids) handIn(name, id);
  await gradeInto([join(home, "class")], { out: outs[0], rubric: join(clones[0], "rubric.yaml") });
  let members = afterGrading({}, disk, ["class"], true);
  let remembered = ["class"];
  await git(clones[0], "init", "-b", "main");
  await commit(clones[0]);
  await git(home, "clone", clones[0], clones[1]);
  const decided = [[], []];

  const classIn = (out: string) =>
    Object.fromEntries(
      new ClassFolder(out).results().students.map(({ id, otherFiles }) => {
        const { hash } = otherFiles.find(({ path }) => path === "notes.txt");
        return [id, readFileSync(join(out, "other-files", hash), "utf8")];
      }),
    );
  const versionsOf = (model) =>
    Object.fromEntries(Object.entries(model).map(([id, { version }]) => [id, version]));
  const expectDrawn = (out: string) => {
    const results = new ClassFolder(out).results();
    const read = (name) => readFileSync(join(out, name), "utf8");
    expect(JSON.parse(read("results.json"))).toEqual(JSON.parse(JSON.stringify(results)));
    expect(
      parse(read("grades.csv"), { columns: true }).map((row) => [row.id, Number(row["ta-deductions"])]),
    ).toEqual(results.students.map(({ id, decisions }) => [id, decisions.length]));
    expect(readdirSync(join(out, "students"))).toEqual(results.students.map(({ id }) => `${id}.html`));
    for (const grade of results.students)
      expect(read(`students/${grade.id}.html`)).toBe(studentPage(grade, results));
  };

  for (const { kind, download, ids, isTa, killedAfter } of script) {
    const at = Number(isTa);
    if (kind === "hand in") for (const id of ids) handIn(download, id);
    else if (kind === "withdraw") {
      // A download of fewer than two would be taken for one submission.
      for (const id of ids
        .filter((each) => disk[download][each])
        .slice(0, Object.keys(disk[download]).length - 2)) {
        delete disk[download][id];
        rmSync(join(home, download, id), { recursive: true });
      }
    } else if (kind === "grade" || kind === "regrade") {
      const names = kind === "grade" ? [download] : [];
      const after = afterGrading(members, disk, kind === "grade" ? names : remembered, kind === "grade");
      const run = () =>
        gradeInto(
          names.map((name) => join(home, name)),
          { out: outs[0] },
        );
      if (2 * Object.keys(members).filter((id) => !after[id]).length > Object.keys(members).length) {
        await expect(run()).rejects.toThrow(InputError);
        continue;
      }
      if (await survives(killedAfter, run)) expectDrawn(outs[0]);
      // The record is the second file to be moved in.
      if (killedAfter === null || killedAfter >= 2)
        [members, remembered] = [after, [...new Set([...remembered, ...names])]];
    } else if (kind === "decide") {
      const folder = new ClassFolder(outs[at]);
      const grades = folder.results().students.filter(({ id }) => ids.includes(id));
      const action = decideAll({ kind: "deduction", points: 1, reason: "Late." }, grades, folder, "ta");
      if (await survives(killedAfter, () => saveAction(outs[at], action)))
        decided[at].push(...[...action.added].map(([id, [decision]]) => [id, decision.id]));
    } else if (kind === "merge") {
      for (const clone of clones) await commit(clone);
      await git(clones[at], "pull", "--no-rebase", "--no-edit", clones[1 - at], "main");
      decided[at] = [...new Set(decided.flat())];
    } else if (await survives(killedAfter, () => openFolder(outs[at]))) expectDrawn(outs[at]);

    expect(classIn(outs[0])).toEqual(versionsOf(members));
    for (const [index, out] of outs.entries()) {
      const { students, rubric } = new ClassFolder(out).results();
      expect(rubric.total).toBe(50);
      for (const { id, decisions } of students) {
        const made = decided[index].filter(([student]) => student === id).map(([, decision]) => decision);
        expect(decisions.map(({ decision }) => decision.id).sort()).toEqual(made.sort());
      }
    }
  }
  await openFolder(outs[0]);
  expectDrawn(outs[0]);
}

test("in random weeks no work or decision is lost, and no command leaves a report stale", async () => {
  await fc.assert(fc.asyncProperty(steps, playWeek), { seed: 3110, numRuns: 25, endOnFailure: true });
});
