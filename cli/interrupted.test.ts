import { cpSync, readdirSync, rmSync, watch } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { inspectHost } from "#grader/sandbox/host";
import { grade, MAIN } from "#testing/cli";
import { fixture } from "#testing/files";
import { classWith, folderWith } from "#testing/folders";
import { withMounts } from "#testing/hosts";
import { BUSY_COMPILER, modelWith } from "#testing/misbehaviours";
import { contentsOf, leftIn, processesIn } from "#testing/traces";

const PATIENCE = { timeout: 120_000 };
const LIMITS = "generatedMazes: 0\nlimits: { cpuSeconds: 60, compileSeconds: 200, submissionSeconds: 200 }\n";
const rubrics = folderWith({
  "first.yaml": LIMITS,
  "second.yaml": `${LIMITS}lines: { order: { points: 20 } }`,
});

const empty = fixture("findexit/class/empty-files");
const early = classWith({ empty });
const whole = classWith({
  correct: fixture("findexit/model"),
  empty,
  "wrong-order": fixture("findexit/class/wrong-order"),
});

const temporary = folderWith();
/** Results from before the others handed in, and from an undisturbed run on the whole class after it. */
const [before, after] = [folderWith(), folderWith()];
let undisturbedMs = 0;

function argumentsFor(submissions: string, out: string, rubric = "first.yaml"): string[] {
  return [submissions, "--out", out, "--assignment", "findexit", "--rubric", join(rubrics, rubric)];
}

/** In a process group of its own, as a shell starts it. */
function start(args: string[]) {
  return grade(args, { env: { TMPDIR: temporary }, detached: true });
}

function copyOf(out: string): string {
  const copy = folderWith();
  cpSync(out, copy, { recursive: true });
  return copy;
}

/** Each report is the earlier one or the new one, and never a part of either. */
function expectWhole(out: string, ...states: string[]): void {
  const known = states.map(contentsOf);
  const now = contentsOf(out);
  expect(Object.keys(now)).toEqual(expect.arrayContaining(Object.keys(known[0])));
  for (const [path, text] of Object.entries(now)) expect(known.map((each) => each[path])).toContain(text);
}

async function expectToFinish(args: string[], out: string, undisturbed: string): Promise<void> {
  expect((await start(args)).exitCode).toBe(0);
  expect(contentsOf(out)).toEqual(contentsOf(undisturbed));
  expect(leftIn(temporary)).toEqual([]);
}

beforeAll(async () => {
  expect((await start(argumentsFor(early, before))).exitCode).toBe(0);
  cpSync(before, after, { recursive: true });
  const began = performance.now();
  expect((await start(argumentsFor(whole, after))).exitCode).toBe(0);
  undisturbedMs = performance.now() - began;
});

const KILLS = 20;

describe(`killed at ${KILLS} random moments, a run ends as an undisturbed one`, () => {
  const moments = fc
    .sample(fc.noBias(fc.nat(999)), { seed: 3110, numRuns: KILLS })
    .map((each) => each / 1000);

  test("while it grades", async () => {
    const out = copyOf(before);
    // Early moments first, so that each run still has work left from the one before.
    for (const moment of moments.slice(0, KILLS / 2).sort()) {
      const run = start(argumentsFor(whole, out));
      await Promise.race([run, setTimeout(moment * undisturbedMs)]);
      run.kill("SIGKILL");
      await run;
      expectWhole(out, before, after);
    }
    await expectToFinish(argumentsFor(whole, out), out, after);
  });

  test("while it writes the reports", async () => {
    const rescoring = (out: string) => {
      const run = start(argumentsFor(whole, out, "second.yaml"));
      const watcher = watch(join(out, ".cache"));
      const writing = Promise.race([
        run,
        new Promise((resolve) => watcher.on("change", (_, name) => name === "staging" && resolve())),
      ]);
      return { run, writing: writing.finally(() => watcher.close()) };
    };
    const rescored = copyOf(after);
    const undisturbed = rescoring(rescored);
    await undisturbed.writing;
    const began = performance.now();
    await undisturbed.run;
    const writingMs = performance.now() - began;
    expect(contentsOf(rescored)["grades.csv"]).not.toBe(contentsOf(after)["grades.csv"]);

    for (const moment of moments.slice(KILLS / 2)) {
      const out = copyOf(after);
      const { run, writing } = rescoring(out);
      await writing;
      await setTimeout(moment * writingMs);
      run.kill("SIGKILL");
      await run;
      expectWhole(out, after, rescored);
      await expectToFinish(argumentsFor(whole, out, "second.yaml"), out, rescored);
    }
  });
});

describe("stopped in the middle of a submission", () => {
  const STUCK = {
    compiler: { ...fixture("findexit/model"), "maze.cpp": `${BUSY_COMPILER}\n` },
    program: modelWith('if (fork() == 0) setsid(); prctl(PR_SET_NAME, "stuck"); pause();', "constructor", [
      "sys/prctl.h",
    ]),
  };

  async function stuckRun(on: keyof typeof STUCK, out: string, sandbox: string) {
    const submissions = classWith({ "new-empty": { "maze.cpp": "" }, stuck: STUCK[on] });
    const args = [...argumentsFor(submissions, out), "--sandbox", sandbox, "--jobs", "1"];
    const cached = () => readdirSync(join(out, ".cache", "findings")).filter((name) => !name.includes("."));
    const run = start(args);
    await expect.poll(cached, PATIENCE).toHaveLength(2);
    await expect
      .poll(() => processesIn(temporary), PATIENCE)
      .toContain(on === "program" ? "stuck" : "cc1plus");
    rmSync(join(submissions, "stuck"), { recursive: true });
    return { run, args };
  }

  test.each([
    ["SIGINT", "program", "bubblewrap", 130],
    ["SIGTERM", "compiler", "limits", 143],
  ])("by %s, with a stuck %s under %s, it leaves nothing behind", async (signal, on, sandbox, status) => {
    const out = copyOf(before);
    const { run, args } = await stuckRun(on, out, sandbox);
    expect(await start(args)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/Another run is writing/),
    });
    // Ctrl-C goes to the whole group.
    process.kill(signal === "SIGINT" ? -run.pid : run.pid, signal);
    expect((await run).exitCode).toBe(status);
    expect(contentsOf(out)).toEqual(contentsOf(before));
    await expect.poll(() => leftIn(temporary), PATIENCE).toEqual([]);
  });

  test.each(["compiler", "program"])(
    "by SIGKILL, with a stuck %s, the next run clears up and goes on",
    async (on) => {
      const out = copyOf(before);
      const { run, args } = await stuckRun(on, out, "limits");
      run.kill("SIGKILL");
      await run;
      expect(contentsOf(out)).toEqual(contentsOf(before));
      expect((await start(args)).stdout).toContain("2 unchanged");
      await expect.poll(() => leftIn(temporary), PATIENCE).toEqual([]);
    },
  );
});

describe.runIf(inspectHost("g++", "bubblewrap").bubblewrap.hasSize)("a full disk", () => {
  /** Runs a script beside a disk of 16 MB. Its arguments are that disk, a folder, and the grader's command. */
  function onSmallDisk(script: string, folder: string, args: (disk: string) => string[]) {
    const disk = folderWith();
    return withMounts(
      ["--size", String(16 << 20), "--tmpfs", disk],
      [
        "sh",
        "-c",
        `disk=$1 folder=$2; shift 2; ${script}`,
        "sh",
        disk,
        folder,
        process.execPath,
        MAIN,
        ...args(disk),
      ],
      { env: { TMPDIR: temporary } },
    );
  }
  const ONE_LINE = {
    exitCode: 3,
    stderr: expect.stringMatching(/^grade: The disk is full at \/.*run again\.$/m),
  };

  test.each([0, 8, 64])(
    "under the output folder, with %i KB free, leaves the results whole",
    async (free) => {
      const out = folderWith();
      const script = `cp -a "$folder" "$disk/out"; cat /dev/zero > "$disk/filler" 2> /dev/null
      truncate -s -${free}K "$disk/filler"; "$@"; status=$?; cp -a "$disk/out/." "${out}"; exit $status`;
      const result = await onSmallDisk(script, after, (disk) =>
        argumentsFor(whole, join(disk, "out"), "second.yaml"),
      );
      expect(result).toMatchObject(ONE_LINE);
      expect(contentsOf(out)).toEqual(contentsOf(after));
      expect(readdirSync(join(out, ".cache"))).not.toContain("staging");
    },
  );

  test("under the temporary folder is charged to no student", async () => {
    const out = copyOf(before);
    const script = 'TMPDIR="$disk" "$@"; status=$?; ls -A "$disk"; exit $status';
    const result = await onSmallDisk(script, out, () => argumentsFor(whole, out));
    expect(result).toMatchObject({ ...ONE_LINE, stdout: "" });
    expect(contentsOf(out)).toEqual(contentsOf(before));
  });
});
