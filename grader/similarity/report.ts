import type { Fact, HeaderFact, Pair, SimilarityReport, Work } from "../model/similarity.ts";
import { Comparison } from "./comparison.ts";
import { type Entrant, entrantsOf, sharesId } from "./entrants.ts";
import { classmateFacts } from "./facts/classmates.ts";
import { dateFacts } from "./facts/dates.ts";
import { sharedFacts } from "./facts/shared.ts";
import { groupsOf } from "./groups.ts";
import { type Ranked, Ranking } from "./ranking.ts";
import { sidesOf } from "./sides.ts";
import type { Starter } from "./starter.ts";
import type { Usual } from "./usual.ts";

const MOST_ROWS = 100_000;
/** Past this many, a flagged pair gets a page only if it is the closest for one of the two. */
const MOST_FLAGGED = 200;
const MOST_ORDINARY = 10;

/** Compares the works of a class with each other, and with those from other folders, which come after them. */
export async function compareWorks(works: Work[], starter: Starter, usual: Usual): Promise<SimilarityReport> {
  const { entrants, notes } = await entrantsOf(works, starter);
  const comparison = new Comparison(
    entrants.map(({ profile }) => profile),
    usual,
  );
  const ranking = new Ranking(entrants, comparison);
  const headers = [...classmateFacts(entrants), ...dateFacts(entrants)];
  const shared = sharedFacts(entrants, comparison, starter);
  const entrant = (at: number): Entrant => entrants[at] as Entrant;
  const worksOf = (group: number[]): Work[] => group.map((at) => entrant(at).work);
  const pairOf = ({ a, b, percent }: Ranked): Pair => ({
    a: entrant(a).work,
    b: entrant(b).work,
    similarity: percent,
    reason: comparison.reason(a, b),
    isTooShort: comparison.isTooShort(a) || comparison.isTooShort(b),
    facts: [...factsAbout(entrant(a).work, entrant(b).work, headers), ...shared(a, b)],
    sides: () => sidesOf(entrant(a), entrant(b), comparison.rarity.code, starter),
  });

  const rows: SimilarityReport["rows"] = [];
  const pairs: Pair[] = [];
  const flagged = new Set<number>();
  const named = new Map(
    headers.flatMap((fact) => (fact.kind === "classmate" ? [[fact.work, fact.named]] : [])),
  );
  let [flaggedCount, ordinaryCount] = [0, 0];
  for (const ranked of ranking.bestFirst()) {
    const { a, b, percent } = ranked;
    const [one, other] = [entrant(a).work, entrant(b).work];
    if (rows.length < MOST_ROWS) rows.push([one.label, other.label, percent]);
    const isFlagged = ranking.isFlagged(a, b);
    const hasRoom = isFlagged
      ? flaggedCount++ < MOST_FLAGGED || !flagged.has(a) || !flagged.has(b)
      : percent > 0 && ordinaryCount++ < MOST_ORDINARY;
    if (hasRoom || named.get(one) === other || named.get(other) === one) pairs.push(pairOf(ranked));
    if (isFlagged) flagged.add(a).add(b);
  }
  const everyone = [...entrants.keys()];
  const isInClass = (at: number): boolean => !entrant(at).work.from;
  return {
    works: worksOf(everyone),
    spread: ranking.spread(),
    rows,
    flaggedCount,
    pairs,
    rings: groupsOf([...flagged], (a, b) => ranking.isFlagged(a, b))
      .filter((group) => group.length > 2)
      .map(worksOf),
    crowds: comparison.crowds.filter((crowd) => crowd.some(isInClass)).map(worksOf),
    tooShort: worksOf(
      everyone.filter((at) => isInClass(at) && !flagged.has(at) && comparison.isTooShort(at)),
    ),
    headers,
    notes,
  };
}

function factsAbout(a: Work, b: Work, headers: HeaderFact[]): Fact[] {
  const isOurs = (work: Work): boolean => work === a || work === b;
  return [
    ...(sharesId(a, b) ? [{ kind: "same-id" as const }] : []),
    ...headers.filter((fact) => isOurs(fact.work) && (fact.kind === "date" || isOurs(fact.named))),
  ];
}
