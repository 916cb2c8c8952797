import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isHeader, stemOf } from "#grader/model/file-names";
import type { Build } from "../../build/course-build.ts";
import { includedBy, resolveInclude } from "../../build/includes.ts";
import type { Product, Stage } from "../../build/stage.ts";
import type { Workbench } from "../../build/workbench.ts";
import { packageFile } from "../../package-files.ts";
import { isUnit, readSource, type Source } from "../../source/source.ts";
import type { Splice } from "../../source/splice.ts";
import type { TestProgram } from "./test-program.ts";

/** A framework's `main` takes far longer to compile than a student's file may. */
const TEST_SECONDS = 90;
/** With sections, a function that this test never reaches may call one that is missing. */
const FLAGS = ["-w", "-UNDEBUG", "-ffunction-sections", "-fdata-sections", "-idirafter", "."];

let wrapper: Promise<Source> | undefined;

/** Builds a test with the student's files, but without their `main`. `dialect` holds flags for every step. */
export async function buildTest(
  bench: Workbench,
  build: Build,
  test: TestProgram,
  dialect: string[] = [],
): Promise<Product> {
  // Without the headers that the framework's main brings along, it may not build.
  const quick = test.split && (await buildTest(bench, build, test.split, dialect));
  if (quick?.succeeded) return quick;
  const own = build.sources.filter(({ name }) => !resolveInclude(name, test.sources));
  const sources = [...own, ...(await forwarders(test, own, bench.rubric.files ?? [])), ...test.sources];
  const included = new Set(test.units.flatMap((unit) => [...includedBy(unit, sources)]));
  const withoutMain = new Map(own.map((source) => [source, renamingMain(source)]));
  const stage = bench.stage([...sources, await mainWrapper()], withoutMain);
  const { rubric, stalls } = bench;
  try {
    const objects: Product[] = [];
    for (const unit of linkedUnits(build).filter((each) => own.includes(each) && !included.has(each)))
      objects.push(await stage.compile(unit, { dialect, flags: FLAGS }));
    const compileSeconds = Math.max(rubric.limits.compileSeconds, TEST_SECONDS);
    bench.rubric = { ...rubric, limits: { ...rubric.limits, compileSeconds } };
    for (const unit of test.units) {
      const object = await stage.compile(unit, { dialect, flags: FLAGS });
      if (!object.succeeded) return object;
      objects.push(object);
    }
    return await linkWrapped(bench, stage, objects, [...dialect, "-Wl,--gc-sections", "-pthread"]);
  } finally {
    Object.assign(bench, { rubric, stalls });
    // A program can read its box.
    for (const { name } of test.sources)
      for (const file of [name, `${name}.o`]) rmSync(join(stage.folder, file), { force: true });
  }
}

/** The student's own program again, with these flags for every step. */
export async function rebuildProgram(bench: Workbench, build: Build, dialect: string[]): Promise<Product> {
  const stage = bench.stage([...build.sources, await mainWrapper()]);
  const objects: Product[] = [];
  for (const unit of linkedUnits(build)) objects.push(await stage.compile(unit, { dialect, flags: ["-w"] }));
  return linkWrapped(bench, stage, objects, dialect);
}

/** The files that compiled, but for any that another includes. */
export function linkedUnits({ objects, sources }: Build): Source[] {
  const units = [...objects].flatMap(([unit, { succeeded }]) => (succeeded && isUnit(unit.name) ? unit : []));
  return units.filter(
    (unit) => !units.some((other) => other !== unit && includedBy(other, sources).has(unit)),
  );
}

async function linkWrapped(
  bench: Workbench,
  stage: Stage,
  objects: Product[],
  flags: string[],
): Promise<Product> {
  const all = [...objects, await stage.compile(await mainWrapper(), { flags: ["-w"] })];
  const paths = all.map(({ path }) => path);
  const runner = ["-Wl,--no-as-needed,--wrap=main", await bench.toolchain.runner()];
  return all.find(({ succeeded }) => !succeeded) ?? stage.link(paths, [...flags, ...runner]);
}

function mainWrapper(): Promise<Source> {
  const text = readFileSync(packageFile("grader/judging/tests/wrap-main.cpp"), "utf8");
  wrapper ??= readSource({ name: "grader-main.c", path: "", text });
  return wrapper;
}

/** A macro works where a test includes the file too, and whatever the parser makes of it. */
function renamingMain({ text }: Source): Splice[] {
  if (!/\bmain\b/.test(text)) return [];
  const start = text.startsWith("\xef\xbb\xbf") ? 3 : 0;
  return [
    { start, end: start, text: "#define main student_main\n#line 1\n" },
    { start: text.length, end: text.length, text: "\n\n#undef main\n" },
  ];
}

/** A test's `#include "list.h"` also finds list.hpp, or the student's one file of that kind. */
function forwarders({ sources }: TestProgram, own: Source[], wanted: string[]): Promise<Source[]> {
  const paths = sources.flatMap(({ includes }) => includes.filter((each) => each.isLocal));
  const names = new Set(paths.map(({ path }) => path.replace(/.*[/\\]/, "")));
  const unused = own.filter(({ name }) => !names.has(name));
  const missing = [...names].filter(
    (name) => wanted.includes(name) && !resolveInclude(name, [...own, ...sources]),
  );
  return Promise.all(
    missing.flatMap((name) => {
      const alike = unused.filter((each) => isHeader(each.name) === isHeader(name));
      const [only, second] = missing.length === 1 ? alike : [];
      const target = alike.find((each) => stemOf(each.name) === stemOf(name)) ?? (second ? undefined : only);
      return target ? readSource({ name, path: name, text: `#include "${target.name}"\n` }) : [];
    }),
  );
}
