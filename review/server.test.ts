import { appendFile, mkdtemp, readFile, rm } from "node:fs/promises";
import { type OutgoingHttpHeaders, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { review } from "#grader/model/finding";
import { hasStale, type Result } from "#grader/model/results";
import { withLock } from "#grader/store/lock";
import { addDecisions, decisionsOn, openResults, publish } from "#testing/class-folder";
import { gradeOf, resultsOf, signed, wrongOrder } from "#testing/sample-results";
import { addressOf } from "./revision.ts";
import { type ReviewServer, serve } from "./server.ts";

let outDir: string;
let server: ReviewServer;

beforeEach(async () => {
  outDir = await mkdtemp(join(tmpdir(), "review-"));
  await publish(outDir, resultsOf(gradeOf("student", { order: wrongOrder, walls: review("Cannot tell.") })));
  server = await serve({ outDir, port: 0, by: "second-ta" });
});
afterEach(async () => {
  await server.close();
  await rm(outDir, { recursive: true });
});

interface Answer {
  status?: number;
  text: string;
}

/** Unlike fetch, this sends any header it is given. */
function ask(path: string, headers: OutgoingHttpHeaders = {}, body?: string): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const options = { method: body === undefined ? "GET" : "POST", headers, agent: false };
    request(new URL(path, server.url), options, async (response) => {
      resolve({ status: response.statusCode, text: (await response.toArray()).join("") });
    })
      .on("error", reject)
      .end(body);
  });
}

async function current(): Promise<Result> {
  return (await openResults(outDir)).students[0] as Result;
}

async function post(action: object, headers: OutgoingHttpHeaders = {}): Promise<Answer> {
  const usual = { origin: new URL(server.url).origin, "content-type": "application/json" };
  return ask(
    "decisions",
    { ...usual, ...headers },
    JSON.stringify({ ...addressOf([await current()]), ...action }),
  );
}

const comment = { kind: "comment", text: "Tidy." };
const passOrder = { kind: "verdict", lines: ["order"], verdict: "pass", reason: "Allowed in lab." };

describe("who gets in", () => {
  test("a page needs the key and a loopback name, and no other file is served", async () => {
    expect((await ask("students/student.html")).status).toBe(200);
    expect((await ask("", { host: "localhost:9000" })).status).toBe(200);
    expect((await ask("", { host: "rebound.example" })).status).toBe(403);
    for (const path of ["/", "/index.html", `/${"a".repeat(24)}/index.html`]) {
      expect(await ask(path)).toEqual({ status: 403, text: expect.stringContaining("grade review") });
    }
    for (const path of ["results.json", "students/..%2Fresults.json", "students/%E0.html"]) {
      expect((await ask(path)).status).toBe(404);
    }
  });

  test("a page sets no cookie, cannot be framed and does not pass its address on", async () => {
    const { headers } = await fetch(server.url);
    expect(headers.get("set-cookie")).toBeNull();
    expect(headers.get("content-security-policy")).toBe("frame-ancestors 'none'");
    expect(headers.get("referrer-policy")).toBe("same-origin");
  });

  test.each([
    [{ origin: "http://elsewhere.example" }, 403],
    [{ origin: "http://127.0.0.1:1" }, 403],
    [{ origin: "null" }, 403],
    [{ "content-type": "text/plain" }, 415],
    [{ "content-length": 5 * 2 ** 20 }, 413],
  ])("a decision sent with %j is refused", async (headers, status) => {
    expect((await post(comment, headers)).status).toBe(status);
    expect(await decisionsOn(outDir, "student")).toEqual([]);
  });

  test("a port in use is an error that says what to do", async () => {
    const port = Number(new URL(server.url).port);
    await expect(serve({ outDir, port, by: "ta" })).rejects.toThrow(/is in use.*--port/);
  });
});

describe("decisions", () => {
  test.each([
    [{ ...passOrder, reason: " " }, "Give a reason"],
    [{ ...passOrder, lines: [] }, "at least one line"],
    [{ ...passOrder, lines: ["style"] }, "no line style"],
    [{ ...passOrder, points: 3 }, "choose Fail"],
    [{ ...passOrder, verdict: "fail", points: -1 }, "negative"],
    [{ kind: "deduction", points: 101, reason: "Late." }, "at most 100"],
    [{ ...comment, text: "a".repeat(4001) }, "4000 characters"],
    [{ kind: "repair", keep: ["maze.cpp"], files: [] }, "Nothing was changed"],
    [{ kind: "repair", keep: [], files: [{ name: "../maze.cpp", base64: "" }] }, "plain name"],
    [{ kind: "pick", candidate: 0 }, "listed sets"],
    [{ kind: "undo", ids: ["gone"] }, "no longer stands"],
  ])("bad action %# is refused with advice", async (action, advice) => {
    expect(await post(action)).toEqual({ status: 400, text: expect.stringContaining(advice) });
    expect(await decisionsOn(outDir, "student")).toEqual([]);
  });

  test("of two saves made from the same page at once, one is refused", async () => {
    const address = addressOf([await current()]);
    const both = [passOrder, { ...passOrder, verdict: "fail" }].map((action) =>
      post({ ...action, ...address }),
    );
    expect((await Promise.all(both)).map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await decisionsOn(outDir, "student")).toMatchObject([{ by: "second-ta" }]);
  });

  test("while a grading run lasts, pages are served and a save is made", async () => {
    await withLock(outDir, async () => {
      expect((await ask("")).status).toBe(200);
      expect((await post(comment)).status).toBe(200);
    });
    expect(await decisionsOn(outDir, "student")).toHaveLength(1);
  });

  test("a pulled decision reaches the files on disk, and can be overruled though its clock ran fast", async () => {
    const tomorrow = new Date(Date.now() + 86_400_000).toISOString();
    const pulled = {
      kind: "verdict",
      line: "order",
      verdict: "fail",
      points: 4,
      reason: "Half right.",
    } as const;
    addDecisions(outDir, new Map([["student", [{ ...signed("pulled"), at: tomorrow, ...pulled }]]]));
    expect((await ask("students/student.html")).text).toContain("<strong>91</strong>");
    await expect
      .poll(() => readFile(join(outDir, "students", "student.html"), "utf8"), { timeout: 240_000 })
      .toContain("<strong>91</strong>");
    await post(passOrder);
    expect((await current()).score).toBe(95);
    expect((await ask("students/student.html")).text).toContain("replaced by a later decision");
  });

  test.each([
    ["confirming it", { kind: "confirm", ids: ["old"] }],
    ["ruling on its line again", passOrder],
  ])("the flag on a decision about older files is cleared by %s", async (_, action) => {
    const ruling = { kind: "verdict", line: "order", verdict: "pass", reason: "Fine." } as const;
    addDecisions(outDir, new Map([["student", [{ ...signed("old"), fingerprint: "older", ...ruling }]]]));
    await post(action);
    expect((await current()).score).toBe(95);
    expect(hasStale(await current())).toBe(false);
  });

  test("a decisions file that is damaged while the server is up is named on the page", async () => {
    await post(comment);
    await appendFile(join(outDir, "decisions", "student.jsonl"), "=======\n");
    expect((await ask("")).text).toMatch(/student\.jsonl, line 1, is part of a git conflict/);
  });
});
