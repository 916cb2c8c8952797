import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Example } from "./examples.ts";
import { ROOT } from "./files.ts";

/** The model and the other correct solutions of an assignment. */
export function correctSolutions(assignment: string): Example[] {
  const styles = readdirSync(join(ROOT, "fixtures", assignment, "correct")).map(
    (style) => `correct/${style}`,
  );
  return ["model", ...styles].map((from) => ({ name: from, from, fails: [], score: 100 }));
}

/** The submissions of a folder under fixtures/, with the labels that lie beside it. */
export function labelledClass(assignment: string, folder: string): Example[] {
  const labels = JSON.parse(
    readFileSync(join(ROOT, "fixtures", assignment, `${folder}-labels.json`), "utf8"),
  );
  return Object.entries(labels).map(([name, label]) => ({ ...label, name, from: `${folder}/${name}` }));
}
