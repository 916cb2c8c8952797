import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { InputError } from "#grader/model/errors";
import type { ClassRecord } from "#grader/model/record";
import type { Results } from "#grader/model/results";
import { withLock } from "#grader/store/lock";
import { recordAt, recordPath } from "#grader/store/record";
import { saveRecord } from "./draw-reports.ts";

/** Copies the folder's findings to `earlier/<number>.json`, and gives that number. Hold the folder's lock. */
export function keepEarlier(outDir: string): number {
  const bytes = readFileSync(recordPath(outDir));
  const kept = numbersIn(outDir);
  const same = kept.find((number) => readFileSync(pathOf(outDir, number)).equals(bytes));
  if (same !== undefined) return same;
  const number = Math.max(0, ...kept) + 1;
  mkdirSync(join(outDir, "earlier"), { recursive: true });
  writeFileAtomic.sync(pathOf(outDir, number), bytes);
  return number;
}

/** The findings that runs have set aside, by number. */
export function listEarlier(outDir: string): [number, ClassRecord][] {
  return numbersIn(outDir).flatMap((number): [number, ClassRecord][] => {
    const record = recordAt(pathOf(outDir, number));
    return typeof record === "string" ? [] : [[number, record]];
  });
}

/** Puts earlier findings back, under today's decisions. Those that they replace are `kept` in turn. */
export async function restore(outDir: string, number: number): Promise<{ results: Results; kept?: number }> {
  const findings = recordAt(pathOf(outDir, number));
  if (typeof findings === "string") {
    throw new InputError(
      `${pathOf(outDir, number)} is ${findings}. "grade restore" lists what can be restored.`,
    );
  }
  return withLock(outDir, async () => {
    const kept = existsSync(recordPath(outDir)) ? keepEarlier(outDir) : undefined;
    return { kept, results: await saveRecord(outDir, findings) };
  });
}

function pathOf(outDir: string, number: number): string {
  return join(outDir, "earlier", `${number}.json`);
}

function numbersIn(outDir: string): number[] {
  const folder = join(outDir, "earlier");
  const names = (existsSync(folder) ? readdirSync(folder) : []).filter((name) =>
    /^[1-9]\d*\.json$/.test(name),
  );
  return names.map((name) => Number.parseInt(name, 10)).sort((a, b) => a - b);
}
