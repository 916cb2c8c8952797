import type { Examiner } from "./assignments/assignment.ts";
import { checkRecipe } from "./build/check-recipe.ts";
import { ALL_SPEEDUPS, type Speedups, Toolchain } from "./build/toolchain.ts";
import { Workbench } from "./build/workbench.ts";
import type { Course } from "./course/course.ts";
import { type Decision, standing } from "./model/decision.ts";
import { HostError } from "./model/errors.ts";
import { Examination, unexamined } from "./model/examination.ts";
import { review } from "./model/finding.ts";
import type { Grade, Results, SandboxKind } from "./model/grade.ts";
import type { SourceFile, Submission } from "./model/submission.ts";
import { graderVersion } from "./package-files.ts";
import { type Host, inspectHost } from "./sandbox/host.ts";
import { Sandbox } from "./sandbox/sandbox.ts";
import { sweepScratch } from "./sandbox/scratch.ts";
import { fingerprintOf, score } from "./scoring/score.ts";
import { type Cache, cacheKey, courseKey } from "./store/cache.ts";

export interface GraderOptions {
  sandbox?: SandboxKind;
  cache?: Cache;
  speedups?: Partial<Speedups>;
}

/** Grades the submissions of one course. It starts a sandbox only when one is not in the cache. */
export class Grader {
  private readonly host: Host;
  private readonly sandbox: SandboxKind;
  private readonly key: string;
  private tools?: Promise<{ toolchain: Toolchain; examiner: Examiner }>;

  constructor(
    readonly course: Course,
    private readonly options: GraderOptions = {},
  ) {
    this.sandbox = options.sandbox ?? "bubblewrap";
    this.host = inspectHost(course.rubric.build.compiler, this.sandbox);
    this.key = courseKey(course, this.host.compilerVersion, this.sandbox);
    sweepScratch();
  }

  async grade(submission: Submission, decisions: Decision[] = []): Promise<Grade> {
    const { rubric } = this.course;
    const repaired = repairFor(submission, decisions);
    if (submission.problem && !repaired) {
      return score(submission, unexamined(rubric, review(submission.problem.message)), rubric, decisions);
    }
    const { cache } = this.options;
    const key = cacheKey(this.key, submission, repaired);
    const known = cache?.read(key);
    if (known) return score(submission, known, rubric, decisions);
    // A host that cannot grade anyone stops the run; any other fault stays with the one submission.
    const tools = await this.open();
    const examination = await this.examine(submission, repaired, tools).catch(asFault);
    if (typeof examination === "string") {
      const problem = { ...submission.problem, kind: "grader-fault" as const, message: examination };
      return score({ ...submission, problem }, unexamined(rubric, review(examination)), rubric, decisions);
    }
    cache?.write(key, examination);
    return score(submission, examination, rubric, decisions);
  }

  results(students: Grade[]): Results {
    const { assignment, rubric, mazes } = this.course;
    const [compiler, sandbox] = [this.host.compilerVersion, this.sandbox];
    return {
      version: 1,
      assignment: assignment.id,
      grader: graderVersion,
      compiler,
      sandbox,
      rubric,
      mazes,
      students,
    };
  }

  async close(): Promise<void> {
    (await this.tools?.catch(() => undefined))?.toolchain.sandbox.close();
  }

  private open(): NonNullable<Grader["tools"]> {
    const { assignment, rubric, mazes } = this.course;
    this.tools ??= (async () => {
      const examiner = await assignment.examiner(rubric, mazes);
      const toolchain = new Toolchain(await Sandbox.open(this.host), {
        ...ALL_SPEEDUPS,
        ...this.options.speedups,
      });
      try {
        await checkRecipe(toolchain, rubric);
      } catch (error) {
        toolchain.sandbox.close();
        throw error;
      }
      return { toolchain, examiner };
    })();
    return this.tools;
  }

  private async examine(
    submission: Submission,
    repaired: SourceFile[] | undefined,
    { toolchain, examiner }: Awaited<NonNullable<Grader["tools"]>>,
  ): Promise<Examination> {
    const { examine } = await import("./examine.ts");
    const examination = await toolchain.sandbox.withBox((box) => {
      const bench = new Workbench(box, toolchain, this.course.rubric);
      return examine(submission, repaired, { ...this.course, examiner, bench });
    });
    // Parsing orders the keys, so a fresh result is written exactly as a cached one.
    return Examination.parse(examination);
  }
}

/** A TA's repair of other files than these would hide what the student has changed since. */
function repairFor(submission: Submission, decisions: Decision[]): SourceFile[] | undefined {
  const repair = standing(decisions).findLast((decision) => decision.kind === "repair");
  return repair?.fingerprint === fingerprintOf(submission) ? repair.sources : undefined;
}

function asFault(error: NodeJS.ErrnoException): string {
  if (error.code === "ENOSPC" || error.code === "EDQUOT") throw error;
  const whose = error instanceof HostError ? "The host" : "The grader";
  return `${whose} failed on this submission, through no fault of the student: ${error.message}`;
}
