import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ASSIGNMENTS } from "#grader/assignments/registry";
import { loadCourse } from "#grader/course/course";
import { defaultRubric } from "#grader/course/read-rubric";
import { Evidence } from "#grader/model/evidence";
import { GradedLine, Result, Results } from "#grader/model/results";
import { Limits, Rubric, RubricLine } from "#grader/model/rubric";
import { grade } from "#testing/cli";
import { ROOT } from "#testing/files";
import { folderWith } from "#testing/folders";

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

test.each(PAGES)("the links of %s lead somewhere", (page) => {
  const broken = [...read(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      if (!existsSync(join(ROOT, target))) return true;
      const headings = anchor ? [...read(target).matchAll(/^#+ (.*)/gm)] : [];
      return (
        anchor &&
        !headings.some(
          ([, text]) =>
            text
              .toLowerCase()
              .replace(/[^\w -]/g, "")
              .replaceAll(" ", "-") === anchor,
        )
      );
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("every command in the docs exists, with its options", async () => {
  const commands = [
    "check",
    "solve",
    "review",
    "export",
    "similar",
    "move",
    "restore",
    "init",
    "kit",
    "selftest",
    "doctor",
  ];
  const helps = new Map();
  for (const name of ["", ...commands])
    helps.set(name, (await grade([...(name ? [name] : []), "--help"])).stdout);
  const lines = PAGES.flatMap((page) => [...read(page).matchAll(/(?:^|`|- )grade (\S+)([^`#\n]*)/gm)]);
  expect(lines.length).toBeGreaterThan(30);
  for (const [line, word, rest] of lines) {
    const name = word.replace(/`.*/, "");
    if (/^[a-z]+$/.test(name)) expect(commands, line).toContain(name);
    for (const option of word.includes("`") ? [] : (rest.match(/--[a-z-]+/g) ?? []))
      expect(helps.get(name) ?? helps.get(""), line).toContain(option);
  }
});

test.each([
  ["docs/results.md", [Results, Result, GradedLine, Evidence].flatMap(({ shape }) => Object.keys(shape))],
  ["docs/rubric.md", [Rubric, RubricLine].flatMap(({ shape }) => Object.keys(shape))],
  ["docs/editions.md", ASSIGNMENTS.flatMap((each) => Object.keys(defaultRubric(each).settings))],
  ["docs/sandbox.md", Object.keys(Limits.shape)],
  ["docs/checks.md", ASSIGNMENTS.flatMap((each) => Object.keys(defaultRubric(each).lines))],
])("%s names all that it is the reference for", (page, names) => {
  expect(names.filter((name) => !read(page).includes(`\`${name}\``))).toEqual([]);
});

test("the example of a rubric file loads", async () => {
  const [, text] = /```yaml\n(.*?)```/s.exec(read("docs/rubric.md"));
  const { rubric } = await loadCourse({ rubric: join(folderWith({ "rubric.yaml": text }), "rubric.yaml") });
  expect(rubric.lines.documented).toMatchObject({ points: 1, upTo: 10 });
});

test("the example of an edition loads", async () => {
  const blockOf = (language) =>
    RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(read("docs/editions.md"))[1];
  const folder = folderWith({ "rubric.yaml": blockOf("yaml"), "provided/cave.h": blockOf("cpp") });
  const { rubric } = await loadCourse({ assignment: "findexit", rubric: join(folder, "rubric.yaml") });
  expect(rubric.lines["class-name"].title).toContain("Cave");
});
