import type { Build } from "#grader/build/course-build";
import { checksOf, Doubt } from "#grader/judging/check";
import type { Examiner } from "#grader/judging/examiner";
import { type Basics, judge } from "#grader/judging/judge";
import type { Suite } from "#grader/judging/tests/suite";
import { isCpp, isHeader } from "#grader/model/file-names";
import type { Rubric } from "#grader/model/rubric";
import { readSources, type Source } from "#grader/source/source";
import { unparsedIn } from "../shared/basics.ts";
import { undocumented } from "../shared/documented.ts";
import { warningsIn } from "../shared/warnings.ts";
import { judgeMemory } from "./memory.ts";

interface Observations extends Basics {
  build: Build;
  /** The sources that are not the course's. */
  own: Source[];
}

const check = checksOf<Observations, Rubric>();

const CHECKS = {
  warnings: check({
    needs: ["build", "own"],
    lists: 20,
    judge: ({ build, own }, rubric) =>
      build.objects.size > 0 && [...build.objects.values()].every(({ succeeded }) => succeeded)
        ? warningsIn(build, rubric, ({ file }) => own.some(({ name }) => name === file))
        : [new Doubt("The code does not compile, so its warnings cannot all be seen.")],
  }),
  documented: check({
    needs: ["build", "own"],
    lists: 60,
    readsSyntax: true,
    judge: ({ build, own }) => undocumented(own, build),
  }),
};

export async function examiner(rubric: Rubric, tests: Suite | undefined): Promise<Examiner> {
  const { starter = [], provided = [] } = rubric.handedOut ?? {};
  const unwritten = new Set(["", ...(await readSources(starter, rubric.build.flags)).map(codeOf)]);
  const ownOf = (sources: Source[]): Source[] =>
    sources.filter(({ name }) => !provided.some((file) => file.name === name));
  const checks = Object.fromEntries(Object.entries(CHECKS).filter(([id]) => rubric.lines[id]));
  return {
    isUntouched: (sources) => ownOf(sources).every((source) => unwritten.has(codeOf(source))),
    async judge(bench, build, submission) {
      const isSupplied = ({ name }: Source): boolean =>
        starter.some((file) => file.name === name && isHeader(name)) &&
        !submission.sources.some((file) => file.name === name);
      const observations = {
        build,
        own: ownOf(build.sources).filter((each) => !isSupplied(each)),
        unparsed: unparsedIn(build),
      };
      const findings = await judge({ checks, payments: [] }, observations, bench.rubric);
      if (rubric.lines.memory && tests) findings.memory = await judgeMemory(bench, build, tests);
      const missing = (rubric.files ?? []).filter(
        (name) => isCpp(name) && !submission.sources.some((source) => source.name === name),
      );
      const notes = missing.map((name) => ({ message: `No file named ${name} was handed in.` }));
      return { findings, mazesRun: 0, notes };
    },
  };
}

/** A file without its comments and spacing. */
function codeOf({ root }: Source): string {
  const comments = root.all("comment");
  const between = [root.start, ...comments.map(({ end }) => end)].map((start, at) =>
    root.text.slice(start - root.start, (comments[at]?.start ?? root.end) - root.start),
  );
  return between.join("").replace(/^\xef\xbb\xbf|\s+/g, "");
}
