import { BAR, type Pair, type SimilarityReport, type Weighing, type Work } from "../model/similarity.ts";
import type { SourceFile } from "../model/submission.ts";
import { classmateFacts } from "./classmates.ts";
import { compare } from "./comparison.ts";
import { dateFacts } from "./dates.ts";
import { detailsOf } from "./details.ts";
import { type Entrant, entrantsOf, isPair, sharesId } from "./entrants.ts";
import { groupsOf, type Link } from "./groups.ts";
import { readProfile } from "./profile.ts";
import { starterLinesOf } from "./starter.ts";
import { isTooShort, weigh } from "./weigh.ts";

const MOST_ROWS = 100_000;
/** Past these, a pair gets a page only if a header names the other, or it is the closest flag of one of the two. */
const MOST_PAGES = { flagged: 200, "shared-source": 30, ordinary: 10 };

/** Compares the works of a class with each other, and with those from other folders, which come after them. */
export async function compareWorks(works: Work[], starter: SourceFile[]): Promise<SimilarityReport> {
  const { entrants, notes } = await entrantsOf(works, await readProfile(starter));
  const entrant = (at: number): Entrant => entrants[at] as Entrant;
  const workAt = (at: number): Work => entrant(at).work;
  const headers = [...classmateFacts(entrants), ...dateFacts(entrants)];
  const places = new Map(entrants.map(({ work }, at) => [work, at]));
  const named = headers.flatMap((fact): Link[] => {
    if (fact.kind === "date") return [];
    const [a = 0, b = 0] = [places.get(fact.work), places.get(fact.named)];
    return [[Math.min(a, b), Math.max(a, b)]];
  });
  const comparison = compare(
    entrants.map(({ profile }) => profile),
    named,
  );
  const ranked = comparison.ranked.filter(({ link: [a, b] }) => isPair(workAt(a), workAt(b)));
  const isIdentical = ([a, b]: Link): boolean => entrant(a).profile.spelling === entrant(b).profile.spelling;
  const starterLines = starterLinesOf(starter);
  const pairOf = (link: Link): Pair => {
    const [a, b] = [workAt(link[0]), workAt(link[1])];
    const isOurs = (work: Work): boolean => work === a || work === b;
    const ours = headers.filter((fact) => isOurs(fact.work) && (fact.kind === "date" || isOurs(fact.named)));
    return {
      ...weigh(comparison.rarity, ...link),
      a,
      b,
      isIdentical: isIdentical(link),
      hasSameId: sharesId(a, b),
      namesEachOther: [a, b].every((work) =>
        ours.some((fact) => fact.kind === "classmate" && fact.work === work),
      ),
      headers: ours,
      details: () => detailsOf([entrant(link[0]), entrant(link[1])], link, comparison, starterLines),
    };
  };

  const counts = { flagged: 0, "shared-source": 0, ordinary: 0 };
  const closest = new Map<number, number>();
  const isNamed = new Set(named.map(String));
  const pairs: Pair[] = [];
  for (const { link, points, verdict } of ranked) {
    const unseen = link.filter((at) => !closest.has(at));
    for (const at of unseen) closest.set(at, points);
    const hasRoom = counts[verdict]++ < MOST_PAGES[verdict] || (verdict === "flagged" && unseen.length > 0);
    if (hasRoom || isNamed.has(String(link))) pairs.push(pairOf(link));
  }
  const groupsBy = (wanted: Weighing["verdict"]): Work[][] =>
    groupsOf(ranked.flatMap(({ link, verdict }) => (verdict === wanted ? [link] : [])))
      .filter((group) => group.length > 2)
      .map((group) => group.map(workAt));
  const inClass = [...entrants.keys()].filter((at) => !workAt(at).from);
  return {
    works: entrants.map(({ work }) => work),
    closest: inClass.flatMap((at) => closest.get(at) ?? []),
    rows: ranked
      .slice(0, MOST_ROWS)
      .map(({ link, points }): SimilarityReport["rows"][number] => [
        workAt(link[0]).label,
        workAt(link[1]).label,
        points >= BAR && isIdentical(link) ? 1 : Math.min(99, Math.max(0, points)) / 100,
      ])
      .sort((one, other) => other[2] - one[2]),
    counts,
    pairs,
    rings: groupsBy("flagged"),
    crowds: groupsBy("shared-source"),
    tooShort: inClass
      .filter((at) => (closest.get(at) ?? 0) < BAR && isTooShort(comparison.rarity, at))
      .map(workAt),
    headers,
    notes,
  };
}
