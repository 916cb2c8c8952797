import { isCaught, isUntouched, losesOwnLine, type Trial } from "./trial.ts";

const OWN_LINE_BAR = 0.95;

/** The trials of one assignment, by what is asked of them. */
export interface Groups {
  /** Mutants that break a rule. */
  faulty: Trial[];
  /** Those of them whose operator settles the line. */
  settled: Trial[];
  harmless: Trial[];
  rewrites: Trial[];
}

export function groupsOf(trials: Trial[], harmless: Set<string>): Groups {
  const faulty = trials.filter(({ kind, id }) => kind === "mutant" && !harmless.has(id));
  return {
    faulty,
    settled: faulty.filter(({ settles }) => settles),
    harmless: trials.filter(({ id }) => harmless.has(id)),
    rewrites: trials.filter(({ kind }) => kind === "rewrite"),
  };
}

/** One line for each trial that departs from its label. */
export function disagreements({ faulty, settled, harmless, rewrites }: Groups): string[] {
  const tell = (what: string, trials: Trial[]): string[] =>
    trials.map(
      ({ id, summary, settles, lost, waiting }) =>
        `${what} ${id} (${summary}): label [${settles ?? ""}], lost [${lost}], waiting [${waiting}]`,
    );
  return [
    ...tell(
      "Survived:",
      faulty.filter((trial) => !isCaught(trial)),
    ),
    ...tell(
      "Other lines:",
      settled.filter((trial) => isCaught(trial) && !losesOwnLine(trial)),
    ),
    ...tell(
      "Harmless, but charged:",
      [...harmless, ...rewrites].filter((trial) => !isUntouched(trial)),
    ),
  ];
}

export function meetsBars({ faulty, settled, harmless, rewrites }: Groups): boolean {
  return (
    faulty.every(isCaught) &&
    settled.filter(losesOwnLine).length >= OWN_LINE_BAR * settled.length &&
    [...harmless, ...rewrites].every(isUntouched)
  );
}

/** The figures as a Markdown table. A diff names no line, so it has no figure for that. */
export function table(byAssignment: Map<string, Groups>): string {
  const rows = [...byAssignment].flatMap(([name, { faulty, settled, harmless, rewrites }]) => {
    const row = (figure: string, trials: Trial[], test: (trial: Trial) => boolean): string[] => [
      ...[name, figure, share(trials, test)],
      share(trials, (trial) => trial.differsFromSample),
      share(trials, (trial) => trial.differsFromOriginal),
    ];
    return [
      row("Rule-breaking mutants caught", faulty, isCaught),
      [name, "Mutants that lose only their own line", share(settled, losesOwnLine), "no lines", "no lines"],
      row("Harmless rewrites that lose or wait", rewrites, (trial) => !isUntouched(trial)),
      row("Harmless mutants that lose or wait", harmless, (trial) => !isUntouched(trial)),
    ];
  });
  const head = ["Assignment", "Figure", "maze-grader", "Diff with the sample", "Diff with the original"];
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function share(trials: Trial[], test: (trial: Trial) => boolean): string {
  const count = trials.filter(test).length;
  return trials.length === 0
    ? "none run"
    : `${count} of ${trials.length} (${((100 * count) / trials.length).toFixed(1)}%)`;
}
