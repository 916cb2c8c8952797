import { expect, test } from "vitest";
import { classToMark, keptIn } from "#testing/marking";
import { reviewPages } from "#testing/marking-page";
import { toMarkOf } from "#testing/sample-results";

const open = reviewPages();

function classWith(files: Record<string, string | Buffer>, more = {}): string {
  const { otherFiles, keep } = keptIn(files);
  return keep(classToMark([{ ...toMarkOf("s1"), otherFiles, ...more }]));
}

test("a student's other files open, and no script in them runs or learns the review's key", async () => {
  const script = "<script>document.documentElement.id = 'ran'</script>";
  const page = await open(
    classWith({
      "notes.html": script,
      "plan.svg": `<svg xmlns="http://www.w3.org/2000/svg">${script}</svg>`,
    }),
  );
  for (const name of ["notes.html", "plan.svg"]) {
    const [tab] = await Promise.all([
      page.context().waitForEvent("page"),
      page.getByRole("link", { name }).click(),
    ]);
    await tab.waitForLoadState();
    expect(
      await tab.evaluate("[document.documentElement.id, window.origin, document.referrer, window.opener]"),
    ).toEqual(["", "null", "", null]);
    expect((await fetch(new URL("../../index.html", tab.url()))).status).toBe(404);
  }
});

test("write-ups read the same in any encoding, and those that cannot be opened are listed with why", async () => {
  const text = "La función de Zoë.";
  const files = {
    "README.md": text,
    "README.txt": Buffer.from(text, "latin1"),
    "report.txt": Buffer.from(`\ufeff${text}`, "utf16le"),
    "report.pdf": "%PDF-1.4",
  };
  const leftOut = [{ path: "write-up.pdf", reason: "It is over 25 MB." }];
  const page = await open(classWith(files, { leftOut }));
  expect(await page.locator("#code pre").allInnerTexts()).toEqual([text, text, text]);
  expect(await page.innerText("#facts")).toMatch(/Handed in, but not here.*write-up.pdf It is over 25 MB/s);

  const pdf = await fetch(await page.getByRole("link", { name: "report.pdf" }).evaluate((link) => link.href));
  expect(pdf.headers.get("content-type")).toBe("application/pdf");
  expect(pdf.headers.get("content-security-policy")).toMatch(/^default-src 'none';(?!.*sandbox)/);
});
