import { once } from "node:events";
import { chmodSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { grade, resultsIn } from "#testing/cli";
import { edited, fixture } from "#testing/files";
import { classWith, folderWith } from "#testing/folders";
import { gradeAsOrdinaryUser, openFolder } from "#testing/hosts";
import { BUSY_COMPILER, FATAL, modelWith, ODD } from "#testing/misbehaviours";
import { contentsOf, leftIn } from "#testing/traces";
import { isRoot } from "./reach.ts";

const RUBRIC =
  "generatedMazes: 0\nlimits: { cpuSeconds: 1, memoryMb: 64, outputMb: 1, diskMb: 4, compileSeconds: 3 }";
const SECRET = "the-answers-are-here";
const MODEL = fixture("findexit/model");

/** Only CPU time stops these, which depends on neither the user nor the namespaces. They run once. */
const COSTLY = ["busy-loop", "insists-on-a-key", "busy-compiler"];
/** Namespaces have a part in stopping these, so they run without namespaces too. */
const CONTAINED = ["correct", "many-files", "forks", "leaves-a-child"];

const me = isRoot() ? "root" : "an ordinary user";
const HOSTS = [
  { user: me, run: grade, sandbox: "bubblewrap", isFirst: true },
  ...(isRoot() ? ["bubblewrap", "limits"] : []).map((sandbox) => ({
    user: "an ordinary user",
    run: gradeAsOrdinaryUser,
    sandbox,
  })),
  { user: me, run: grade, sandbox: "limits" },
];

/** Programs that reach for a folder and a server which nothing but the sandbox keeps from them. */
function trespassers(outside: string, port: number) {
  const connects = `sockaddr_in to = {AF_INET, htons(${port}), {htonl(INADDR_LOOPBACK)}, {}};
    connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&to, sizeof to);`;
  const reads = `std::string text; std::ifstream("${outside}/secret.h") >> text;
    std::ofstream("${outside}/written.txt") << "x";
    if (text != "" || getenv("COURSE_TOKEN")) abort();`;
  return {
    "reaches-outside": modelWith(`${reads} ${connects}`, "main", ["netinet/in.h"]),
    "includes-outside": edited(MODEL, "proj5.cpp", "#include <fstream>", `#include "${outside}/secret.h"`),
  };
}

describe.each(HOSTS)("as $user under $sandbox", ({ run, sandbox, isFirst }) => {
  const isIsolated = sandbox === "bubblewrap";
  const isRun = ([id]) =>
    isFirst || (isIsolated ? !COSTLY.includes(id) : CONTAINED.includes(id) || id.endsWith("-outside"));
  const [temporary, outside, out] = [openFolder(), openFolder(), openFolder()];
  let [printed, connections, submissions, handedIn] = ["", 0, "", {}];

  const gradeOf = (id: string) => resultsIn(out).students.find((each) => each.id === id);
  const lossesOf = (id: string) =>
    Object.fromEntries(
      gradeOf(id)
        .lines.filter(({ verdict }) => verdict === "fail")
        .map((line) => [line.id, line.evidence[0].message]),
    );
  const notesOf = (id: string) => gradeOf(id).notes.map(({ message }) => message);

  beforeAll(async () => {
    writeFileSync(join(outside, "secret.h"), SECRET);
    chmodSync(join(outside, "secret.h"), 0o644);
    const server = createServer((socket) => {
      connections++;
      socket.destroy();
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const students = Object.entries({
      correct: MODEL,
      ...Object.fromEntries(
        Object.entries({ ...FATAL, ...ODD }).map(([id, [code]]) => [id, modelWith(code)]),
      ),
      "busy-compiler": { ...MODEL, "maze.cpp": `${BUSY_COMPILER}\n` },
      ...trespassers(outside, server.address().port),
      ...(isFirst && {
        "search-eats-memory": modelWith(FATAL["eats-memory"][0], "FindExit"),
        animates: modelWith('usleep(50000); system("clear"); system("sleep 0.1");', "Print"),
      }),
    });
    submissions = classWith(Object.fromEntries(students.filter(isRun)));
    handedIn = contentsOf(submissions);
    const rubric = join(folderWith({ "rubric.yaml": RUBRIC }), "rubric.yaml");
    const result = await run([submissions, "--out", out, "--rubric", rubric, "--sandbox", sandbox], {
      env: { TMPDIR: temporary, COURSE_TOKEN: SECRET },
    });
    server.close();
    expect(result.exitCode, result.stderr).toBe(0);
    printed = result.stdout;
  });

  test("the correct student gets 100", () => {
    expect(gradeOf("correct")).toMatchObject({ score: 100, notes: [] });
  });

  test.each(Object.entries(FATAL).filter(isRun))("%s loses crash alone, and is told why", (id, [, told]) => {
    expect(lossesOf(id)).toEqual({ crash: expect.stringMatching(told) });
    expect(gradeOf(id)).toMatchObject({ score: 65, open: 0 });
  });

  test.each(Object.entries(ODD).filter(isRun))("%s gets a note and loses nothing", (id, [, told]) => {
    expect(notesOf(id)).toEqual([expect.stringMatching(told)]);
    expect(gradeOf(id).score).toBe(100);
  });

  test.runIf(isFirst)("a source that keeps the compiler busy is stopped", () => {
    expect(lossesOf("busy-compiler").compiles).toMatch(/maze.cpp kept the compiler busy.* 3 s of CPU time/);
  });

  test.runIf(isFirst)("a search that eats memory is stopped, though the probe catches exceptions", () => {
    expect(lossesOf("search-eats-memory")).toEqual({ crash: expect.stringMatching(/64 MB of memory/) });
  });

  test.runIf(isFirst)("an animated search loses nothing", () => {
    expect(gradeOf("animates").score).toBe(100);
  });

  test("no outside file, variable or server is within reach", () => {
    expect(gradeOf("reaches-outside").score).toBe(100);
    expect(notesOf("reaches-outside")).toEqual([
      `The program tried to read ${outside}/secret.h, which is outside the submission.`,
      `The program tried to write ${outside}/written.txt, which is outside the submission.`,
    ]);
    expect(lossesOf("includes-outside").compiles).toMatch(/secret.h, which is outside the submission/);
    expect(contentsOf(outside)).toEqual({ "secret.h": SECRET });
    expect(JSON.stringify(contentsOf(out))).not.toContain(SECRET);
    expect(connections).toBe(0);
  });

  test("no process or scratch folder is left, and the submissions are as they were", () => {
    expect(leftIn(temporary)).toEqual([]);
    expect(contentsOf(submissions)).toEqual(handedIn);
  });

  test("the reports say whether there were namespaces", () => {
    expect(resultsIn(out).sandbox).toBe(sandbox);
    for (const report of [printed, contentsOf(out)["index.html"]])
      expect(report.includes("--sandbox limits")).toBe(!isIsolated);
  });
});
