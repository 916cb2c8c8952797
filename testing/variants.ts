import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import type { Grade } from "#grader/model/grade";
import { edited, type Files, fixture, ROOT } from "./files.ts";

export interface Label {
  loses: string[];
  may?: string[];
  waits?: string[];
  score?: number;
  /** Patterns that the first evidence of a line must match. */
  says?: Record<string, string>;
}

export interface Labelled extends Label {
  name: string;
  files: Files;
}

/** The correct solutions, the sample class and the variants of an assignment, each with its label. */
export function labelledSubmissions(assignment: string): Labelled[] {
  const read = (name: string) => parse(readFileSync(join(ROOT, "fixtures", assignment, name), "utf8"));
  const styles = readdirSync(join(ROOT, "fixtures", assignment, "correct")).map(
    (style) => `correct/${style}`,
  );
  return [
    ...["model", ...styles].map((path) => ({
      name: path.replace("/", "-"),
      files: fixture(`${assignment}/${path}`),
      loses: [],
      score: 100,
    })),
    ...Object.entries(read("class-labels.json")).map(([name, { fails, ...label }]) => ({
      ...label,
      name: `class-${name}`,
      files: fixture(`${assignment}/class/${name}`),
      loses: fails,
    })),
    ...read("variants.yaml").map((variant) => ({ ...variant, files: filesOf(assignment, variant) })),
  ];
}

/** Where a grade departs from its label. */
export function disagreements(
  { loses, may = [], waits = [], score, says = {} }: Label,
  grade: Grade,
): string[] {
  const lines = grade.lines.flatMap(({ id, verdict, evidence }) => {
    const message = evidence[0]?.message ?? "";
    const isRight = loses.includes(id)
      ? verdict === "fail" && message !== ""
      : waits.includes(id)
        ? verdict === "review"
        : ["pass", "skipped"].includes(verdict) ||
          may.includes(id) ||
          may.includes("*") ||
          id === "edge-cases";
    return isRight && new RegExp(says[id] ?? "").test(message) ? [] : `${id}: ${verdict} ${message}`;
  });
  return [
    ...lines,
    ...(score === undefined || score === grade.score ? [] : [`scores ${grade.score}, not ${score}`]),
  ];
}

function filesOf(assignment: string, { from, edits = [], rename = {}, remove = [], add = {} }): Files {
  const files = edits.reduce(
    (each, edit) => edited(each, edit.file, edit.replace, edit.with),
    fixture(`${assignment}/${from}`),
  );
  const kept = Object.entries(files).filter(([name]) => !remove.includes(name));
  return { ...Object.fromEntries(kept.map(([name, content]) => [rename[name] ?? name, content])), ...add };
}
