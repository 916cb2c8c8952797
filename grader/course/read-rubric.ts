import { readFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { type Document, isMap, isNode, isScalar, LineCounter, parse, parseDocument } from "yaml";
import * as z from "zod";
import type { Assignment } from "../assignments/assignment.ts";
import { ASSIGNMENT_IDS, assignmentNamed } from "../assignments/registry.ts";
import { InputError, RubricError } from "../model/errors.ts";
import { Rubric, RubricLine } from "../model/rubric.ts";
import { packageFile } from "../package-files.ts";
import type { Course } from "./course.ts";
import { mistakeInLines, OWN_LINE, readLines } from "./own-lines.ts";
import { readInput } from "./read-input.ts";
import { withFolders } from "./read-tests.ts";

const MAX_KB = 256;
const MAX_HEADER_KB = 64;

/** An instructor's rubric file, which may leave out whatever it does not change. */
export class RubricFile {
  private readonly lines = new LineCounter();
  private readonly document: Document;
  private readonly values: Record<string, unknown>;

  constructor(private readonly path: string) {
    const text = readInput(path, MAX_KB).replace(/\r\n?/g, "\n");
    this.document = parseDocument(text, { lineCounter: this.lines, prettyErrors: false });
    const [error] = this.document.errors;
    if (error) throw this.mistake(error.pos[0], `${error.message}.`);
    if (!isMap(this.document.contents))
      throw this.mistake(0, "a rubric holds settings such as `version: 1`.");
    try {
      this.values = this.document.toJS();
    } catch (cause) {
      throw this.mistake(0, `${(cause as Error).message}.`);
    }
    if (Number(this.values.version) > 1) {
      throw this.mistakeAt(["version"], "this rubric is for a newer maze-grader; upgrade this one");
    }
  }

  /** The assignment that the file names, if it names one. */
  assignment(): Assignment | undefined {
    const id = this.values.assignment;
    if (id === undefined) return undefined;
    if (ASSIGNMENT_IDS.includes(String(id).toLowerCase())) return assignmentNamed(String(id));
    throw this.mistakeAt(["assignment"], `choose ${ASSIGNMENT_IDS.join(" or ")}`);
  }

  /** The rubric with its tests, and the assignment as its settings have it. */
  async read(stock: Assignment, seed?: number): Promise<Omit<Course, "mazes">> {
    try {
      const written = this.withHeader(this.rubric(stock));
      await this.checkLines(written, stock);
      const settled = stock.settled?.(written, this.values) ?? written;
      return await withFolders(dirname(this.path), { ...settled, seed: seed ?? settled.seed });
    } catch (error) {
      throw error instanceof RubricError
        ? this.mistakeAt(error.path, error.message.replace(/\.$/, ""))
        : error;
    }
  }

  private async checkLines(rubric: Rubric, stock: Assignment): Promise<void> {
    const isAsked = !rubric.files && Object.values(rubric.lines).some((line) => line.in !== undefined);
    const functions = isAsked
      ? await (await import("./given-functions.ts")).givenFunctions(rubric)
      : undefined;
    const mistake = mistakeInLines(rubric, defaultRubric(stock).lines, functions);
    if (mistake) throw this.mistakeAt(["lines", ...mistake[0]], mistake[1]);
  }

  /** The rubric keeps the header's text, so that results and the Gradescope zip need no other file. */
  private withHeader(rubric: Rubric): Rubric {
    const { header, headerText } = rubric.settings;
    if (typeof header !== "string" || typeof headerText === "string") return rubric;
    const path = header.replaceAll("\\", "/");
    try {
      const text = readInput(isAbsolute(path) ? path : join(dirname(this.path), path), MAX_HEADER_KB);
      const kept = { header: basename(path), headerText: text.replace(/\r\n?/g, "\n") };
      return { ...rubric, settings: { ...rubric.settings, ...kept } };
    } catch (error) {
      throw this.mistakeAt(["settings", "header"], (error as Error).message.replace(/\.$/, ""));
    }
  }

  /** The file's values over the assignment's own. */
  private rubric(assignment: Assignment): Rubric {
    const base = defaultRubric(assignment);
    const only = (keys: string[], each: z.ZodType): z.ZodType =>
      z.strictObject(Object.fromEntries(keys.map((key) => [key, each])));
    const all = merged(base, { ...this.values, assignment: assignment.id }) as Record<string, unknown>;
    const { lines, ids } = isSection(all.lines)
      ? readLines(all.lines, base.lines)
      : { lines: all.lines, ids: [] };
    const whole = {
      ...all,
      lines,
      ...(typeof all.files === "string" && { files: all.files.split(/[\s,]+/) }),
    };
    const { error } = Rubric.omit({
      digest: true,
      handedOut: true,
      ...(!base.files && { files: true as const }),
    })
      .extend({
        strict: only(Object.keys(base.strict), z.boolean()),
        lines: only(ids, RubricLine),
        settings: assignment.settings,
      })
      .safeParse(whole);
    const [issue] = error?.issues ?? [];
    if (!issue) return Rubric.parse(whole);
    if (issue.path[0] === "lines" && issue.path[2] === "items")
      throw this.mistakeAt(
        issue.path,
        "write each item under an id, like `indent: { text: No indentation, points: 2 }`",
      );
    if (issue.code !== "unrecognized_keys") throw this.mistakeAt(issue.path, issue.message);
    const known = issue.path.reduce<object>((part, key) => Reflect.get(part, key) ?? {}, base);
    const choices = Object.keys(issue.path[0] === "lines" && issue.path[1] ? RubricLine.shape : known).filter(
      (key) => key !== "generatedMazes" || !base.files,
    );
    throw this.mistakeAt(
      [...issue.path, issue.keys[0] ?? ""],
      `unknown here; choose from ${choices.join(", ")}${issue.path.join() === "lines" ? `. ${OWN_LINE}` : ""}`,
    );
  }

  private mistakeAt(path: PropertyKey[], message: string): InputError {
    let [node, offset]: [unknown, number] = [this.document.contents, 0];
    for (const key of path) {
      const pair =
        isMap(node) && node.items.find((each) => isScalar(each.key) && `${each.key.value}` === key);
      if (!pair) break;
      if (isNode(pair.key)) offset = pair.key.range?.[0] ?? offset;
      node = pair.value;
    }
    return this.mistake(offset, `${path.join(".")}: ${message.replace(/^Invalid input: /, "")}.`);
  }

  private mistake(offset: number, message: string): InputError {
    return new InputError(`${this.path}, line ${this.lines.linePos(offset).line}: ${message}`);
  }
}

export function defaultRubricText(assignment: Assignment): string {
  return readFileSync(packageFile("rubrics", `${assignment.id}.yaml`), "utf8");
}

export function defaultRubric(assignment: Assignment): Rubric {
  return Rubric.parse(parse(defaultRubricText(assignment)));
}

/** A section whose entries are all commented out reads as null, and changes nothing. */
function merged(base: unknown, own: unknown): unknown {
  if (!isSection(base)) return own;
  if (!isSection(own)) return own ?? base;
  const changed = Object.entries(own).map(([key, value]) => [key, merged(base[key], value)]);
  return { ...base, ...Object.fromEntries(changed) };
}

function isSection(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
