import type { Assignment } from "../assignments/assignment.ts";
import { isCpp, isHeader, stemOf } from "../intake/file-names.ts";
import type { Rubric } from "../model/rubric.ts";
import type { SourceFile } from "../model/submission.ts";
import { definesMain, readSources, type Source } from "../source/source.ts";
import { isStub } from "../source/stub.ts";
import { distinct } from "./fingerprints.ts";
import { type Profile, readProfile } from "./profile.ts";
import { isDeclaration, leavesOf } from "./tokens.ts";

/** What the course handed out. None of it counts. */
export interface Starter {
  names: Set<string>;
  code: Set<number>;
  comments: Set<number>;
  /** Its comments and strings, as one text. */
  wording: string;
  /**
   * The classes that come finished, in lower case, and whether `main` does. Each course has its own version
   * of these, which the grader may not know, so they never count.
   */
  finished: { classes: Set<string>; driver: boolean };
}

export async function starterFiles(assignment: Assignment, rubric: Rubric): Promise<SourceFile[]> {
  const files = await assignment.starter(rubric);
  return files.filter(({ name }) => isCpp(name)).map((file) => ({ ...file, path: file.name }));
}

/** `extra` is the instructor's own starter, where it is not the built-in one. */
export async function readStarter(builtIn: SourceFile[], extra: SourceFile[] = []): Promise<Starter> {
  const [sources, extraSources] = [await readSources(builtIn), await readSources(extra)];
  const declarations = [...sources, ...extraSources].flatMap(leavesOf).filter(isDeclaration);
  const names = new Set(declarations.map(({ text }) => text));
  const nothing: Starter = {
    names,
    code: new Set(),
    comments: new Set(),
    wording: "",
    finished: { classes: new Set(), driver: false },
  };
  const profiles: Profile[] = [await readProfile(builtIn, nothing), await readProfile(extra, nothing)];
  const finished = sources.filter(isFinished);
  return {
    names,
    code: new Set(profiles.flatMap(({ code }) => [...distinct(code.fingerprints)])),
    comments: new Set(profiles.flatMap(({ comments }) => [...distinct(comments.fingerprints)])),
    wording: [...builtIn, ...extra].map(({ text }) => text).join("\n"),
    finished: {
      classes: new Set(finished.filter((source) => !definesMain(source)).map(({ name }) => stemOf(name))),
      driver: finished.some(definesMain),
    },
  };
}

function isFinished({ name, functions }: Source): boolean {
  const definitions = functions.filter(({ body }) => body);
  // A getter looks like a stub.
  return !isHeader(name) && definitions.filter(isStub).length < definitions.length / 2;
}
