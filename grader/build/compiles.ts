import { join } from "shlex";
import { type Fault, type Finding, fail, pass } from "../model/finding.ts";
import type { Rubric } from "../model/rubric.ts";
import type { Source } from "../source/source.ts";
import { AS_ON_X86 } from "./compiler.ts";
import { type Build, logOf } from "./course-build.ts";
import { diagnosticsIn } from "./diagnostics.ts";
import { includedUnits } from "./includes.ts";

/** The line `compiles`, which every assignment has. */
export function compiles(build: Build, rubric: Rubric, links = true): Finding {
  const message =
    "A source file is included here, so the program only links if that file is not compiled too.";
  const included = rubric.files ? [] : includedUnits(build.sources);
  if (build.succeeded) return pass(included.map(({ place }) => ({ message, ...place })));
  const units = [...build.objects.keys()].map((unit) => unit.name);
  const reproduce = links
    ? buildCommand(rubric, units)
    : join([...compileWords(rubric, units), "-fsyntax-only"]);
  return fail({ ...cause(build, rubric), reproduce });
}

/** The course's recipe as one shell command that makes `./program`. */
export function buildCommand(rubric: Rubric, units: string[], flags: string[] = []): string {
  return join([...compileWords(rubric, units, flags), ...rubric.build.linkFlags, "-o", "program"]);
}

function compileWords({ build }: Rubric, units: string[], flags: string[] = []): string[] {
  const forHost = process.arch === "x64" ? [] : AS_ON_X86;
  const files = units.map((unit) => (/^[-@]/.test(unit) ? `./${unit}` : unit));
  return [build.compiler, ...forHost, ...build.flags, ...flags, ...files];
}

export function isUtf16({ text }: Source): boolean {
  return /^(\xff\xfe|\xfe\xff)/.test(text);
}

function cause(build: Build, { limits }: Rubric): Fault {
  const [stalled, object] = [...build.objects].find(([, each]) => each.passed) ?? [];
  if (stalled) {
    const spent =
      object?.passed === "time" ? `${limits.compileSeconds} s of CPU time` : "all the memory it may use";
    const message = `${stalled.name} kept the compiler busy: it was stopped after ${spent}.`;
    return { mistake: "keeps the compiler busy", message, file: stalled.name };
  }
  const wide = build.sources.find(isUtf16);
  if (wide) {
    const message = `${wide.name} is saved as UTF-16, which the compiler cannot read. Save it as UTF-8.`;
    return { mistake: "saved as UTF-16", message, file: wide.name };
  }
  const log = logOf(build);
  const errors = diagnosticsIn(log).filter((each) => each.severity === "error");
  const error = errors.find(({ file }) => build.sources.some((source) => source.name === file));
  if (error) {
    const place = { file: error.file, line: error.line, log };
    const outside = /^(\/.*|.*\.\.\/.*): (No such file|Permission denied)/.exec(error.message)?.[1];
    return outside
      ? {
          ...place,
          mistake: "includes an outside file",
          message: `${error.file} includes ${outside}, which is outside the submission.`,
        }
      : { ...place, mistake: "compile error", message: `${error.file} does not compile: ${error.message}` };
  }
  if (build.objects.size === 0)
    return { mistake: "no source file", message: "There is no source file to compile." };
  if (!build.program) return { mistake: "compile error", message: "The program does not compile.", log };
  const [, problem, name] = /(undefined reference to|multiple definition of) [`'](.*?)'/.exec(log) ?? [];
  const [included] = problem?.startsWith("multiple") ? includedUnits(build.sources) : [];
  if (included) {
    const message = `The program does not link: ${included.unit.name} is included here, and is also compiled by itself.`;
    return { mistake: "includes a .cpp file", message, ...included.place, log };
  }
  const why = problem?.startsWith("undefined") ? "is used but never defined" : "is defined more than once";
  return {
    mistake: "link error",
    message: `The program does not link${name ? `: ${name} ${why}` : ""}.`,
    log,
  };
}
