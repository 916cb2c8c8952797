import type { Details, ListedLine, Part } from "../model/similarity.ts";
import type { Entrant } from "./entrants.ts";
import { linesOf } from "./profile.ts";
import type { StarterLines } from "./starter.ts";

/** Two parts stand side by side if they share this much. */
const LEAST_SHARE = 0.2;
/** Matching the parts takes time by the square of their number. */
const MOST_PARTS = 300;

interface Cut extends Part {
  pieces: Set<number | string>;
}

/** Cuts a submission into parts, and leaves out those that were wholly handed out. */
export function partsOf(
  { work, profile }: Entrant,
  marks: Map<number, ListedLine["mark"]>,
  starterLines: StarterLines,
): Cut[] {
  const partAt: Cut[] = [];
  for (const { name, text } of work.sources) {
    const lines = linesOf(text);
    const given = starterLines(lines);
    // The name brings the tops of two files together, though they may share nothing else.
    let part: Cut = { file: name, lines: [], pieces: new Set([name]) };
    for (const [at, text] of lines.entries()) {
      const line = partAt.length;
      if (at > 0 && profile.breaks.has(line)) part = { file: name, lines: [], pieces: new Set() };
      if (text.trim() || part.lines.length > 0)
        part.lines.push({ number: at + 1, text, mark: given.has(at) ? "starter" : marks.get(line) });
      partAt.push(part);
    }
  }
  const { pieces, lines } = profile.readings.code;
  for (const [at, piece] of pieces.entries()) partAt[lines[at] ?? 0]?.pieces.add(piece);
  return [...new Set(partAt)].filter(({ lines }) =>
    lines.some(({ text, mark }) => text.trim() && mark !== "starter"),
  );
}

export function sideBySide(left: Cut[], right: Cut[]): Details["rows"] {
  const shareOf = ({ pieces: one }: Cut, { pieces: other }: Cut): number =>
    [...one].filter((piece) => other.has(piece)).length / Math.max(one.size, other.size);
  const offers = left.slice(0, MOST_PARTS).flatMap((a) =>
    right
      .slice(0, MOST_PARTS)
      .map((b) => ({ a, b, share: shareOf(a, b) }))
      .filter(({ share }) => share >= LEAST_SHARE),
  );
  const partners = new Map<Cut, Cut>();
  for (const { a, b } of offers.sort((one, other) => other.share - one.share))
    if (!partners.has(a) && !partners.has(b)) partners.set(a, b).set(b, a);
  return [
    ...left.map((a): Details["rows"][number] => [a, partners.get(a)]),
    ...right.filter((b) => !partners.has(b)).map((b): Details["rows"][number] => [undefined, b]),
  ];
}
