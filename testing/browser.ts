import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { type Browser, chromium, type Page } from "playwright-core";

/** The system's Chromium, from $CHROMIUM or the PATH. */
export function launchBrowser(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? places.find((place) => existsSync(place));
  if (!executablePath)
    throw new Error("The page tests need Chromium. Install it, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** What axe finds wrong with the page once everything on it is unfolded. */
export async function axeViolations(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  await page.evaluate(`for (const fold of document.querySelectorAll("main details")) fold.open = true`);
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run({ resultTypes: ["violations"] })`);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`);
}

/** Collects script errors, and the console's complaints about the page's security policy. */
export function errorsOf(page: Page): string[] {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) errors.push(message.text());
  });
  return errors;
}

/** Does something that saves a decision, and waits for the page that follows. A refusal is thrown. */
export async function saving(page: Page, act: () => Promise<unknown>): Promise<void> {
  const before = await page.$("main");
  const [response] = await Promise.all([page.waitForResponse("**/decisions", { timeout: 0 }), act()]);
  if (!response.ok()) throw new Error(await response.text());
  await before?.waitForElementState("hidden", { timeout: 0 });
}
