import { setTimeout } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { isWaiting } from "#grader/model/results";
import { type ReviewServer, serve } from "#review/server";
import { openResults } from "#testing/class-folder";
import { errorsOf, launchBrowser } from "./browser.ts";
import { toMarkOf } from "./sample-results.ts";

/** Gives a file of tests its browser. The function that it returns starts a TA's server, and opens a page of it. */
export function reviewPages() {
  let browser: Browser;
  const servers: ReviewServer[] = [];
  const errors: string[][] = [];
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await Promise.all(servers.splice(0).map((server) => server.close()));
    expect(errors.splice(0).flat()).toEqual([]);
  });
  afterAll(() => browser.close());

  return async (outDir: string, { path = "mark/style.html", slow = false, ...options } = {}) => {
    const server = await serve({ outDir, port: 0, by: "ta", ...options });
    servers.push(server);
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    errors.push(errorsOf(page));
    await page.goto(server.url + path);
    if (path.startsWith("mark")) await page.waitForSelector("#code section");
    if (slow) await page.route("**", (route) => setTimeout(400).then(() => route.continue().catch(() => {})));
    return Object.assign(page, { root: server.url });
  };
}

export const students = (size: number) =>
  Array.from({ length: size }, (_, index) => toMarkOf(`s${index + 1}`));

export const scoresIn = (out: string) =>
  openResults(out).students.map((grade) => (isWaiting(grade) ? "waits" : grade.score));

export const scoresBecome = (out: string, scores: unknown[]) =>
  expect.poll(() => scoresIn(out), { timeout: 120_000, interval: 200 }).toEqual(scores);

/** A newline is Enter. */
export async function type(page: Page, keys: string, delay = 0): Promise<void> {
  for (const [index, part] of keys.split("\t").entries()) {
    if (index > 0) await page.keyboard.press("Tab");
    await page.keyboard.type(part, { delay });
  }
}

export const allSaved = (page: Page) => page.waitForSelector(".saved:has-text('✓')");
