import { byKind, type Details, type Kind, type ListedLine } from "../model/similarity.ts";
import type { Comparison } from "./comparison.ts";
import type { Entrant } from "./entrants.ts";
import type { Link } from "./groups.ts";
import { partsOf, sideBySide } from "./parts.ts";
import type { Profile } from "./profile.ts";
import type { Reading } from "./reading.ts";
import type { StarterLines } from "./starter.ts";

/** The pieces that both have, each with its bits. */
type Shared = Record<Kind, Map<number, number>>;

/** What a pair's page quotes and lists. */
export function detailsOf(
  [a, b]: [Entrant, Entrant],
  link: Link,
  { rarity, alone }: Comparison,
  starterLines: StarterLines,
): Details {
  const bitsOf = rarity.scale(...link);
  const shared = byKind((kind) => {
    const bits = new Map<number, number>();
    rarity.eachShared(kind, ...link, (alsoIn, piece) => bits.set(piece, bitsOf(alsoIn)));
    return bits;
  });
  const mistakes: Details["mistakes"] = [];
  alone.eachShared("mistakes", ...link, (others, piece) => {
    const mistake = a.work.mistakes?.[a.profile.readings.mistakes.pieces.indexOf(piece)];
    if (mistake) mistakes.push({ ...mistake, others });
  });
  const parts = (entrant: Entrant) => partsOf(entrant, marksOf(entrant.profile, shared), starterLines);
  return {
    quotes: byKind((kind) => quotesOf(a.profile.readings[kind], shared[kind])),
    mistakes: mistakes.sort((one, other) => one.others - other.others),
    rows: sideBySide(parts(a), parts(b)),
  };
}

/** A comment's line is quoted only if the other has all of it. */
function quotesOf({ quotes, pieces }: Reading, shared: Map<number, number>): string[] {
  const bits = new Map<string, number>();
  for (const [at, quote] of quotes.entries()) {
    const own = shared.get(pieces[at] ?? 0) ?? Number.NEGATIVE_INFINITY;
    bits.set(quote, (bits.get(quote) ?? 0) + own);
  }
  return [...bits]
    .filter(([, sum]) => sum > 0)
    .sort((one, other) => other[1] - one[1])
    .map(([quote]) => quote);
}

/** A line goes by most of its tokens and words. */
function marksOf({ readings }: Profile, shared: Shared): Map<number, ListedLine["mark"]> {
  const byLine = new Map<number, (number | undefined)[]>();
  for (const kind of ["code", "comments"] as const)
    for (const [at, line] of readings[kind].lines.entries()) {
      const bits = shared[kind].get(readings[kind].pieces[at] ?? 0);
      if (!byLine.get(line)?.push(bits)) byLine.set(line, [bits]);
    }
  return new Map(
    [...byLine].map(([line, all]) => {
      const found = all.filter((bits) => bits !== undefined);
      return [line, found.length <= all.length / 2 ? undefined : found.some(Boolean) ? "rare" : "common"];
    }),
  );
}
