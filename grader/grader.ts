import { availableParallelism } from "node:os";
import { checkRecipe } from "./build/check-recipe.ts";
import { ALL_SPEEDUPS, type Speedups, Toolchain } from "./build/toolchain.ts";
import { Workbench } from "./build/workbench.ts";
import type { Course } from "./course/course.ts";
import { examinerOf } from "./course/examiner.ts";
import type { Examiner } from "./judging/examiner.ts";
import { withUncachedLines } from "./judging/uncached-lines.ts";
import type { Copy } from "./model/copy.ts";
import { HostError } from "./model/errors.ts";
import { Examination, unexamined } from "./model/examination.ts";
import { review } from "./model/finding.ts";
import type { Work } from "./model/handed-in.ts";
import { Judging, type Result, type SandboxKind } from "./model/results.ts";
import type { SourceFile, Submission } from "./model/submission.ts";
import { graderVersion } from "./package-files.ts";
import { type Host, inspectHost } from "./sandbox/host.ts";
import { Sandbox } from "./sandbox/sandbox.ts";
import { sweepScratch } from "./sandbox/scratch.ts";
import { resultOf } from "./scoring/result.ts";
import { prepareParser } from "./source/parse.ts";
import { type Cache, cacheKey, courseKey } from "./store/cache.ts";
import { codeHash } from "./store/code-hash.ts";

export interface GraderOptions {
  sandbox?: SandboxKind;
  cache?: Cache;
  /** How many processors to use. */
  jobs?: number;
  speedups?: Partial<Speedups>;
  /** The grader stops if the sandbox cannot keep students' programs from these. */
  privatePaths?: string[];
}

/** Grades the submissions of one course. It starts a sandbox only when one is not in the cache. */
export class Grader {
  private readonly host: Host;
  private readonly sandbox: SandboxKind;
  private readonly key: string;
  private underWay = 0;
  private toolchain?: Promise<Toolchain>;
  private examiner?: Promise<Examiner>;
  private recipeCheck?: Promise<void>;

  constructor(
    readonly course: Course,
    private readonly options: GraderOptions = {},
  ) {
    this.sandbox = options.sandbox ?? "bubblewrap";
    this.host = inspectHost(course.rubric.build.compiler, this.sandbox);
    this.key = courseKey(course, this.host.compilerVersion, this.sandbox);
    sweepScratch();
  }

  /** What the student's own files show. A fault of the grader or the host becomes the work's `problem`. */
  async examineOwn(work: Work): Promise<{ work: Work; examination: Examination }> {
    const found = work.problem?.message ?? (await this.find(work));
    if (typeof found !== "string") return { work, examination: found };
    const problem = work.problem ?? { kind: "grader-fault", message: found };
    return { work: { ...work, problem }, examination: unexamined(this.course.rubric, review(found)) };
  }

  /** Grades the student's own files, before any decision. */
  async grade(given: Work): Promise<Result> {
    const { work, examination } = await this.examineOwn(given);
    return resultOf(work, this.course.rubric, [], () => examination);
  }

  /** Judges the copy that a TA's decisions name. Chosen files are graded as if the student had handed them in. */
  async judge(submission: Submission, { chosen, repaired }: Copy): Promise<Examination> {
    const own = { ...(chosen ? standIn(submission, chosen) : submission), problem: undefined };
    const found = await this.find(own, repaired);
    if (typeof found === "string") throw new HostError(found);
    if (!chosen) return found;
    // A repair of chosen files that build is a new choice.
    if (repaired && !found.repair) return this.judge(submission, { chosen: repaired });
    return { ...found, repair: { sources: chosen, ...found.repair, by: "ta" } };
  }

  get judging(): Judging {
    const { assignment, rubric, mazes } = this.course;
    const tools = { grader: graderVersion, code: codeHash(), compiler: this.host.compilerVersion };
    // Parsing orders the keys, so it hashes as it will once it is read from the disk.
    return Judging.parse({ assignment: assignment.id, ...tools, sandbox: this.sandbox, rubric, mazes });
  }

  async close(): Promise<void> {
    (await this.toolchain?.catch(() => undefined))?.sandbox.close();
  }

  /** Gives a fault of the grader or the host as its message. */
  private async find(submission: Submission, repaired?: SourceFile[]): Promise<Examination | string> {
    const found = await this.findBuiltIn(submission, repaired);
    if (typeof found === "string") return found;
    return withUncachedLines(found, submission.sources, this.course.rubric).catch(asFault);
  }

  private async findBuiltIn(submission: Submission, repaired?: SourceFile[]): Promise<Examination | string> {
    const { cache } = this.options;
    const key = cacheKey(this.key, submission, repaired);
    const known = cache?.read(key);
    if (known) return known;
    // A host or an examiner that cannot grade anyone stops the run; any other fault stays with the one submission.
    // The parser loads while the sandbox is tried.
    const [toolchain] = await Promise.all([this.open(), prepareParser()]);
    const examination = await this.examine(submission, repaired, toolchain).catch(asFault);
    await this.examiner;
    // A program that builds shows that the compiler and the rubric's flags are sound.
    if (typeof examination === "string" || examination.findings.compiles?.verdict !== "pass") {
      this.recipeCheck ??= checkRecipe(toolchain, this.course.rubric);
      await this.recipeCheck;
    }
    if (typeof examination !== "string") cache?.write(key, examination);
    return examination;
  }

  private open(): Promise<Toolchain> {
    const speedups = { ...ALL_SPEEDUPS, ...this.options.speedups };
    const options = { privatePaths: this.options.privatePaths, oneSandbox: speedups.oneSandbox };
    this.toolchain ??= Sandbox.open(this.host, options).then((sandbox) => new Toolchain(sandbox, speedups));
    return this.toolchain;
  }

  private async examine(
    submission: Submission,
    repaired: SourceFile[] | undefined,
    toolchain: Toolchain,
  ): Promise<Examination> {
    const { rubric } = this.course;
    const loadExaminer = (): Promise<Examiner> => {
      this.examiner ??= examinerOf(this.course, toolchain, this.key);
      return this.examiner;
    };
    const { buildAndJudge } = await import("./build-and-judge.ts");
    const { jobs = availableParallelism() } = this.options;
    const examination = await toolchain.sandbox.withBox((box) => {
      const bench = new Workbench(box, toolchain, rubric);
      bench.hasSpareCore = () => 2 * this.underWay <= jobs;
      this.underWay++;
      return buildAndJudge(submission, repaired, { ...this.course, loadExaminer, bench }).finally(
        () => this.underWay--,
      );
    });
    // Parsing orders the keys, so a fresh result is written exactly as a cached one.
    return Examination.parse(examination);
  }
}

/** Only C++ files can be supplied, and an upload that could not be read may well hold a makefile. */
function standIn(submission: Submission, sources: SourceFile[]): Submission {
  const makefile = { name: "makefile", path: "makefile", reason: "Taken to be in the upload." };
  const unseen = submission.problem?.candidates ? [] : [makefile];
  return { ...submission, sources, ignored: [...submission.ignored, ...unseen] };
}

function asFault(error: NodeJS.ErrnoException): string {
  if (error.code === "ENOSPC" || error.code === "EDQUOT") throw error;
  const whose = error instanceof HostError ? "The host" : "The grader";
  return `${whose} failed on this submission, through no fault of the student: ${error.message}`;
}
