import type { Build } from "#grader/build/course-build";
import { includedBy, includedUnits, resolveInclude } from "#grader/build/includes";
import { sourceFile } from "#grader/model/submission";
import { definesMain, isUnit, readSource, type Source } from "#grader/source/source";
import type { SolutionParts } from "../parts/solution-parts.ts";

const OWN_UNIT = "grader-includes.cpp";

/** Which of the student's files go into a probe, and how. */
export interface Layout {
  /** The adapter is compiled after this file, in one translation unit. */
  host: Source;
  /** The units that are linked with that one. */
  others: Source[];
}

/** The units as the course compiles them. The host is the one after which both classes are known. */
export function courseLayout(build: Build, { solve, construct }: SolutionParts): Layout | undefined {
  const home = (solve ?? construct)?.source;
  if (!home) return undefined;
  const units = [...build.objects].filter(([, object]) => object.succeeded).map(([unit]) => unit);
  const users = build.objects.has(home)
    ? []
    : units.filter((unit) => includedBy(unit, build.sources).has(home));
  const host = users.find((unit) => !definesMain(unit)) ?? users[0] ?? home;
  if (build.objects.get(host)?.succeeded === false) return undefined;
  return { host, others: units.filter((unit) => unit !== host) };
}

/** Compiles only the adapter, after the host's headers, and links the objects that the course's build made. */
export async function headerLayout(
  { host, others }: Layout,
  parts: SolutionParts,
): Promise<Layout | undefined> {
  const { sources, creatureClass, mazeClass } = parts;
  const headers = host.includes.flatMap(
    ({ path, isLocal }) => (isLocal && resolveInclude(path, sources)) || [],
  );
  const isApart = [creatureClass, mazeClass].every((each) => each && !isUnit(each.place.file));
  if (!isApart || !isUnit(host.name) || definesMain(host) || !canRegroup(sources, [host])) return undefined;
  return { host: await unitOf(headers, [host], sources), others: [host, ...others] };
}

/** Compiles all units but main's as one. */
export async function joinedLayout(
  { host, others }: Layout,
  { sources }: SolutionParts,
): Promise<Layout | undefined> {
  const units = [host, ...others.filter((unit) => !definesMain(unit))];
  if (!canRegroup(sources, units)) return undefined;
  return { host: await unitOf(units, units, sources), others: others.filter(definesMain) };
}

/** A unit that includes the files. The standard headers that `users` read come first, where a precompiled one serves. */
function unitOf(files: Source[], users: Source[], sources: Source[]): Promise<Source> {
  const standard = users
    .flatMap((unit) => [...includedBy(unit, sources)].flatMap(({ includes }) => includes))
    .filter(({ path, isLocal }) => !isLocal && /^(?!cassert)[a-z_]+$/.test(path));
  const lines = new Set([
    ...standard.map(({ path }) => `<${path}>`),
    ...files.map(({ name }) => `"${name}"`),
  ]);
  const text = Buffer.from([...lines].map((line) => `#include ${line}\n`).join(""));
  return readSource(sourceFile(OWN_UNIT, OWN_UNIT, text));
}

/** False if other translation units could build and yet behave otherwise, through a macro or a header's own variable. */
function canRegroup(sources: Source[], units: Source[]): boolean {
  const hasOwnVariable = ({ root }: Source): boolean =>
    root
      .descendants(({ type }) => type === "field_declaration_list")
      .some((node) =>
        node.type === "namespace_definition"
          ? !node.field("name")
          : node.type === "declaration" && /^static\b(?! +const)/.test(node.text),
      );
  return (
    includedUnits(sources).length === 0 &&
    units.every(({ root }) => root.all("preproc_def", "preproc_function_def", "preproc_call").length === 0) &&
    sources.every((each) => !each.text.includes("_GLIBCXX") && (isUnit(each.name) || !hasOwnVariable(each)))
  );
}
