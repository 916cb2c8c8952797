import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { rubric } from "#testing/sample-results";
import { runCompiler, writeReadable } from "../build/compiler.ts";
import { Toolchain } from "../build/toolchain.ts";
import { Workbench } from "../build/workbench.ts";
import { HostError } from "../model/errors.ts";
import { inspectHost } from "./host.ts";
import { runBatch } from "./run-batch.ts";
import { Sandbox } from "./sandbox.ts";

const LIMITS = { ...rubric.limits, outputMb: 1 };
/** The file says what the program does. */
const PROGRAM = String.raw`#include <chrono>
#include <csignal>
#include <fstream>
#include <random>
#include <sys/prctl.h>
#include <sys/time.h>
#include <unistd.h>
#include "looping.h"
using namespace std;
void say() { cout << "Exploring 1,1\nState:\n * O\n X E\n"; }
void trace() { grader_trace("a step of the search, with its cell", 32); }
void recurse(void (*step)()) { step(); recurse(step); }
void descend(int depth) { if (depth) descend(depth - 1); else for (int n = 0; n < 50000; n++) say(); }
void act() {
  string what; ifstream(grader_job()->fileName) >> what;
  timeval day; gettimeofday(&day, 0);
  auto now = chrono::steady_clock::now;
  if (what == "seeds") cout << time(0) << ' ' << clock() << ' ' << day.tv_usec << ' ' << getpid() << ' '
    << chrono::system_clock::now().time_since_epoch().count() << ' ' << random_device()();
  if (what == "spins") {
    for (clock_t end = clock() + 5 * CLOCKS_PER_SEC; clock() < end;) {}
    for (time_t end = time(0) + 5; time(0) < end;) {}
    for (auto end = now() + chrono::seconds(5); now() < end;) {}
  }
  if (what == "unsyncs") { ios::sync_with_stdio(false); cout << "unflushed"; }
  if (what == "recurses") recurse(say);
  if (what == "traces") recurse(trace);
  if (what == "loops") for (;;) say();
  if (what == "descends") descend(5000);
  if (what == "raises") raise(SIGKILL);
  if (what == "kills") kill(getpid(), SIGTERM);
  if (what == "waits") { prctl(PR_SET_NAME, "waiting"); pause(); }
}
int main() { loopOverJobs({}, act); }`;

const sandbox = await Sandbox.open(inspectHost("g++", "bubblewrap"));
const toolchain = new Toolchain(sandbox);
const runner = await toolchain.runner();
const program = { path: join(sandbox.tools, "program"), preload: runner };
await sandbox.withBox(async (box) => {
  const folder = box.makeFolder("build");
  writeReadable(folder, "main.cpp", PROGRAM);
  for (const name of ["job.h", "looping.h"])
    writeReadable(folder, name, readFileSync(join(import.meta.dirname, "runner", name)));
  expect((await runCompiler(box, folder, ["-g", "main.cpp", runner], 60)).log).toBe("");
  execFileSync("install", [join(folder, "a.out"), program.path]);
});
afterAll(() => sandbox.close());

async function runsOf(acts, mode = {}) {
  const jobs = acts.map((act) => ({ files: { "my act.dat": act }, command: "a" }));
  const options = { stopAfter: 9, budgetMs: 60_000, looping: false, ...mode };
  return (await sandbox.withBox((box) => runBatch(box, program, jobs, options, LIMITS))).runs;
}

function descendantsOf(pid) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}

/** Signals the process of that name which this test started. */
function killOwn(name, signal) {
  const isIt = (pid) => readFileSync(`/proc/${pid}/comm`, "utf8").includes(name);
  const kill = () => process.kill(Number(descendantsOf(process.pid).find(isIt)), signal);
  return vi.waitFor(kill, { timeout: 60_000, interval: 10 });
}

const MODES = { forked: {}, looped: { looping: true }, "started afresh": { realExec: true } };

test("every seed is the same on every run, however the program is started", async () => {
  const outputs = [];
  for (const mode of Object.values(MODES))
    outputs.push(...(await runsOf(["seeds", "seeds"], mode)).map((run) => run.output));
  expect([...new Set(outputs)]).toEqual([expect.stringMatching(/^1700000000( \d+){5}$/)]);
});

test("another chance has another time and random device", async () => {
  const seeds = async (otherChance) => (await runsOf(["seeds"], { otherChance }))[0].output.split(" ");
  const [usual, other] = [await seeds(false), await seeds(true)];
  for (const nth of [0, 4, 5]) expect(other[nth]).not.toBe(usual[nth]);
});

describe.each(Object.entries(MODES))("%s", (_, mode) => {
  test.each([
    ["spins", { signal: 0, limit: undefined }],
    ["recurses", { limit: "stack" }],
    ["traces", { limit: "stack" }],
    ["loops", { limit: "output" }],
    ["descends", { limit: "output" }],
    ["raises", { signal: 9, limit: undefined }],
    ["kills", { signal: 15, limit: undefined }],
  ])("a program that %s ends with %o", async (act, ending) => {
    expect(await runsOf(["seeds", act], mode)).toMatchObject([{ signal: 0 }, ending]);
  });
});

test("what cout holds at the end of main is printed", async () => {
  expect(await runsOf(["unsyncs"])).toMatchObject([{ output: "unflushed" }]);
});

test("endless recursion that prints is placed at its call", async () => {
  const [run] = await runsOf(["recurses"]);
  const place = await sandbox.withBox((box) =>
    new Workbench(box, toolchain, rubric).placeOf(program, run, [{ name: "main.cpp" }]),
  );
  expect(PROGRAM.split("\n")[place.line - 1]).toMatch(/^void recurse/);
});

test.each(["SIGKILL", "SIGTERM"])("%s from outside is the host's fault", async (signal) => {
  const [error] = await Promise.all([runsOf(["waits"]).catch((error) => error), killOwn("waiting", signal)]);
  expect(error).toBeInstanceOf(HostError);
  expect(error.message).toMatch(/killed from outside/);
});

test.each(["g++", "cc1plus"])("so is a killed %s", async (name) => {
  const compiling = sandbox.withBox((box) => {
    const folder = box.makeFolder("build");
    writeReadable(folder, "slow.cpp", '#include <regex>\nstd::regex slow("a");');
    return runCompiler(box, folder, ["-c", "slow.cpp"], 60);
  });
  const [error] = await Promise.all([compiling.catch((error) => error), killOwn(name, "SIGKILL")]);
  expect(error).toBeInstanceOf(HostError);
});
