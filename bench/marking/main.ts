import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gradeSamples, writeClass } from "./class.ts";
import { startTa, type Ta } from "./ta.ts";

const SIZES = [30, 3000];
const ROUNDS = 60;
const MAX_MILLISECONDS = 100;
const MAX_GROWTH = 2;

/** Does whatever comes before, and gives the part that is measured. */
type Case = (ta: Ta, stem: string, round: number, other: Ta) => Promise<() => Promise<unknown>>;

const mark = (round: number): object => ({ kind: "mark", items: round % 2 ? [] : ["indent"] });

const CASES: Record<string, Case> = {
  "A marking key": async (ta, stem, round) => () => ta.key(stem, mark(round)),
  "A key, blind": async (_, __, round, blind) => () => blind.key(blind.stems[round % 30] ?? "", mark(round)),
  "A key after another server's": async (ta, stem, round, other) => {
    await other.key(other.stems[0] ?? "", mark(round));
    return () => ta.key(stem, mark(round));
  },
  "A save on a student's page": async (ta, stem) => {
    const [, seen] = /seen&quot;:&quot;(\w+)/.exec(await ta.page(`students/${stem}.html`)) ?? [];
    return () => ta.post("decisions", { kind: "comment", text: "Tidy.", students: [stem], seen });
  },
  "An edit of an item that all have": async (ta, stem, round) => () =>
    ta.key(stem, { kind: "item", item: "indent", points: round / 10 }),
  "A key after a new item": async (ta, stem, round) => {
    await ta.key(stem, { kind: "item", text: `Item ${round}`, points: 1 });
    return () => ta.key(stem, mark(round));
  },
  "A key while the reports are redrawn": async (ta, stem, round) => async () => {
    if (round === 0) await setTimeout(1200);
    await ta.key(stem, mark(round));
  },
};

/** For each case, the servers' mean CPU time and the median wait, in milliseconds. */
async function measure(outDir: string): Promise<{ cpu: number; wait: number }[]> {
  const [ta, other] = [await startTa(outDir), await startTa(outDir, "--blind")];
  const used = async (): Promise<number> => (await ta.milliseconds()) + (await other.milliseconds());
  const costs = [];
  try {
    for (const prepare of Object.values(CASES)) {
      let cpu = 0;
      const waits: number[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        const work = await prepare(ta, ta.stems[round % 30] ?? "", round, other);
        const [before, started] = [await used(), performance.now()];
        await work();
        waits.push(performance.now() - started);
        cpu += (await used()) - before;
      }
      costs.push({ cpu: cpu / ROUNDS, wait: waits.sort((a, b) => a - b)[ROUNDS / 2] ?? 0 });
    }
  } finally {
    await Promise.all([ta.stop(), other.stop()]);
  }
  return costs;
}

const scratch = mkdtempSync(join(tmpdir(), "maze-grader-bench-"));
try {
  const samples = await gradeSamples(scratch);
  const bySize = [];
  for (const size of SIZES) {
    writeClass(join(scratch, `${size}`), samples, size);
    bySize.push(await measure(join(scratch, `${size}`)));
  }
  for (const [index, title] of Object.keys(CASES).entries()) {
    const costs = bySize.flatMap((each) => each[index] ?? []);
    const [small = 0, large = 0] = costs.map(({ cpu }) => cpu);
    const isMissed = large > MAX_MILLISECONDS || large > MAX_GROWTH * small;
    const figures = costs.map(
      ({ cpu, wait }, at) => `${cpu.toFixed(1)} ms of CPU at ${SIZES[at]} (wait ${wait.toFixed(0)})`,
    );
    console.log(`${title}: ${figures.join(", ")}${isMissed ? ", MISSED" : ""}`);
    if (isMissed) process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
