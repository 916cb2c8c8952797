import { hashOf } from "#grader/model/hash";
import { spliced } from "#grader/source/splice";
import type { Change, Operators } from "./operator.ts";
import type { Solution } from "./solution.ts";

/** A mutant or a rewrite. */
export interface Subject {
  /** `solution.operator.hash`. The hash is of the files, so an id never comes to mean another program. */
  id: string;
  kind: "mutant" | "rewrite";
  solution: Solution;
  files: Solution["files"];
  settles?: string[];
  /** The first edit, in words. */
  summary: string;
}

/** Each operator's quota of changes, dealt out among the solutions in an order that the seed decides. */
export function sampleSubjects(
  kind: Subject["kind"],
  operators: Operators,
  solutions: Solution[],
  seed: number,
): Subject[] {
  const seen = new Set(solutions.map(({ files }) => hashOf(files)));
  const isNew = ({ files }: Subject): boolean => seen.size < seen.add(hashOf(files)).size;
  return Object.entries(operators).flatMap(([name, [quota, operator]]) =>
    shuffled(solutions, (solution) => [seed, name, solution.name])
      .flatMap((solution) => {
        const subjects = operator(solution).map((change) => subjectOf(kind, name, solution, change));
        return shuffled(subjects.filter(isNew), ({ summary }) => [seed, summary]).map((subject, turn) => ({
          subject,
          turn,
        }));
      })
      .sort((a, b) => a.turn - b.turn)
      .slice(0, quota)
      .map(({ subject }) => subject),
  );
}

export function shuffled<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[] {
  return items
    .map((item) => ({ item, rank: Number.parseInt(hashOf(keyOf(item)).slice(0, 12), 16) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

function subjectOf(
  kind: Subject["kind"],
  operator: string,
  solution: Solution,
  { edits, settles }: Change,
): Subject {
  const files = { ...solution.files };
  const summaries: string[] = [];
  for (const { name, text, root } of solution.sources) {
    const own = edits.filter(({ node }) => node.closest("translation_unit") === root);
    files[name] = spliced(text, own);
    summaries.push(
      ...own.map(
        (edit) => `${name}:${edit.node.line} \`${text.slice(edit.start, edit.end)}\` to \`${edit.text}\``,
      ),
    );
  }
  const summary = (summaries[0] ?? "").replace(/\s+/g, " ").slice(0, 160);
  return {
    id: `${solution.name}.${operator}.${hashOf(files).slice(0, 8)}`,
    kind,
    solution,
    files,
    settles,
    summary,
  };
}
