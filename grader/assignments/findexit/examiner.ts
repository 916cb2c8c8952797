import type { Build } from "#grader/build/course-build";
import type { Workbench } from "#grader/build/workbench";
import type { Examination } from "#grader/model/examination";
import { type Findings, forLines, review } from "#grader/model/finding";
import type { MazeFile } from "#grader/model/grade";
import type { Rubric } from "#grader/model/rubric";
import type { Submission } from "#grader/model/submission";
import { oddities } from "#grader/sandbox/explain";
import type { Source } from "#grader/source/source";
import { isStub } from "#grader/source/stub";
import { readMaze } from "#reference/findexit/read";
import type { Examiner } from "../assignment.ts";
import { findSupply } from "../shared/supply.ts";
import { type Anatomy, anatomyOf, outcomeOf } from "./anatomy.ts";
import { className } from "./checks/class-name.ts";
import { constructorParameters } from "./checks/constructor-parameters.ts";
import { dataMembers } from "./checks/data-members.ts";
import { fileNames } from "./checks/file-names.ts";
import { findExitSignature } from "./checks/findexit-signature.ts";
import { functionComments } from "./checks/function-comments.ts";
import { headerComment } from "./checks/header-comment.ts";
import { includeGuards } from "./checks/include-guards.ts";
import { noReturnBreak } from "./checks/no-return-break.ts";
import { judgeOutput, RUN_LINES } from "./judge-output.ts";
import { judgeParts } from "./judge-parts.ts";
import { Prober } from "./prober.ts";
import { Program, type ProgramRun } from "./program.ts";
import { Settings } from "./settings.ts";
import { inOrder, type Suite, suiteOf } from "./suite.ts";
import { tracedBuild } from "./traced-build.ts";

const MAX_TROUBLED = 30;

export function examiner(rubric: Rubric, instructorMazes: MazeFile[]): Examiner {
  const suite = suiteOf(rubric, instructorMazes);
  const settings = Settings.parse(rubric.settings);
  return {
    runLines: RUN_LINES,
    isUntouched: (sources) =>
      sources.every((source) => source.functions.every((each) => !each.body || isStub(each))),
    judge: (bench, build, submission) => judge(bench, build, submission, suite, settings),
  };
}

async function judge(
  bench: Workbench,
  build: Build,
  submission: Submission,
  suite: Suite,
  settings: Settings,
): Promise<Examination> {
  const anatomy = anatomyOf(build.sources);
  const traced = await tracedBuild(bench, build, anatomy);
  const prober = traced && new Prober(bench, traced);
  const parts = prober && (await judgeParts(prober, suite, settings.wording));
  let findings = parts?.findings ?? {};
  let runs: ProgramRun[] = [];
  if (build.program?.succeeded) {
    const executable = { path: build.program.path, preload: await bench.toolchain.runner() };
    const program = new Program(bench, build, executable, prober?.supply ?? {});
    if (!prober) {
      const attempt = async (supply = {}): Promise<ProgramRun[]> =>
        program.run(suite.named.slice(0, 1), supply);
      program.supply = await findSupply(
        (await attempt()).map(({ run }) => run),
        async (supply) => (await attempt(supply))[0]?.run,
      );
    }
    const witnesses = Object.values(findings).flatMap(({ evidence }) =>
      evidence.flatMap(({ maze }) => (maze ? readMaze(maze) : [])),
    );
    runs = await program.run(
      inOrder([...suite.sample, ...witnesses, ...(prober?.troubled.slice(0, MAX_TROUBLED) ?? [])]),
    );
    findings = judgeOutput(
      { ...findings, crash: await program.crash(runs, settings.wording) },
      runs,
      parts?.wholeRuns ?? [],
      settings,
      anatomy.findExit !== undefined && outcomeOf(anatomy.findExit) === "copy",
    );
  }
  const why =
    findings.recursion?.verdict === "fail"
      ? "The search makes no recursive move, so there was nothing to watch."
      : build.program?.succeeded
        ? "The program is too unlike the handout's for the grader to watch this part."
        : "The code that this line is about does not build, so it could not be run.";
  return {
    findings: {
      ...forLines(RUN_LINES, review(why)),
      ...findings,
      ...judgeSource(anatomy, submission, parts?.layout.transposed ?? false),
    },
    mazesRun: Math.max(parts?.mazesRun ?? 0, runs.length),
    notes: oddities(runs.map(({ run }) => run)),
  };
}

function judgeSource(anatomy: Anatomy, submission: Submission, takesColumnFirst: boolean): Findings {
  // A header that the grader supplied is not the student's to comment.
  const isHandedIn = ({ name }: Source): boolean => submission.sources.some((file) => file.name === name);
  const own = anatomy.sources.filter(isHandedIn);
  return {
    "class-name": className(anatomy),
    "include-guards": includeGuards(anatomy),
    "constructor-parameters": constructorParameters(anatomy),
    "findexit-signature": findExitSignature(anatomy, takesColumnFirst),
    "other.no-return-break": noReturnBreak(anatomy),
    "other.data-members": dataMembers(anatomy),
    "other.file-names": fileNames(submission),
    "other.header-comment": headerComment(own),
    "other.function-comments": functionComments(own),
  };
}
