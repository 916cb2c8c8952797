import { readFileSync } from "node:fs";
import { z } from "zod";
import { packageFile } from "../package-files.ts";
import { distinct } from "./fingerprints.ts";
import type { Profile } from "./profile.ts";

export const KINDS = ["code", "comments", "names"] as const;
export type Kind = (typeof KINDS)[number];

/**
 * How many known, independent solutions have each fingerprint, where several do. A small class cannot show
 * by itself what everybody writes alike.
 */
export type Usual = Record<Kind, Map<number, number>>;

/** For each count, its fingerprints. */
const Counts = z.record(z.string(), z.array(z.number()));
const UsualFile = z.object({ version: z.literal(1), code: Counts, comments: Counts, names: Counts });

export function usualIn(solutions: Profile[]): Usual {
  return byKind((kind) => {
    const counts = new Map<number, number>();
    for (const solution of solutions)
      for (const hash of distinct(solution[kind].fingerprints)) counts.set(hash, (counts.get(hash) ?? 0) + 1);
    return new Map([...counts].filter(([, count]) => count > 1));
  });
}

/** `npm run bench:similarity -- --write-usual` makes this file. */
export function usualPath(assignment: string): string {
  return packageFile("fixtures", assignment, "usual.json");
}

export function readUsual(assignment: string): Usual {
  const file = UsualFile.parse(JSON.parse(readFileSync(usualPath(assignment), "utf8")));
  return byKind(
    (kind) =>
      new Map(
        Object.entries(file[kind]).flatMap(([count, hashes]) => hashes.map((hash) => [hash, Number(count)])),
      ),
  );
}

export function usualText(usual: Usual): string {
  const lists = byKind((kind) => {
    const byCount: Record<number, number[]> = {};
    for (const [hash, count] of [...usual[kind]].sort(([a], [b]) => a - b))
      byCount[count] = [...(byCount[count] ?? []), hash];
    return byCount;
  });
  return `${JSON.stringify({ version: 1, ...lists })}\n`;
}

export function byKind<Value>(make: (kind: Kind) => Value): Record<Kind, Value> {
  return { code: make("code"), comments: make("comments"), names: make("names") };
}
