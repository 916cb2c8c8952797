import { listed } from "../intake/download.ts";
import { filesKey } from "../model/copy.ts";
import { InputError } from "../model/errors.ts";
import type { Work } from "../model/similarity.ts";
import { type Profile, readProfile } from "./profile.ts";

const MOST_WORKS = 5000;
const MOST_CHARACTERS = 200_000;

/** A work that takes part in the comparison. */
export interface Entrant {
  work: Work;
  profile: Profile;
}

/** Reads the works that can be compared, with each team's as one. The notes name the rest. */
export async function entrantsOf(
  works: Work[],
  starter: Profile,
): Promise<{ entrants: Entrant[]; notes: string[] }> {
  if (works.length > MOST_WORKS)
    throw new InputError(
      `${works.length} submissions are past the limit of ${MOST_WORKS}. Compare with one earlier term at a time.`,
    );
  const left: Record<string, string[]> = {};
  const leave = (why: string, { label }: Work): void => {
    left[why] ??= [];
    left[why].push(label);
  };
  const entrants: Entrant[] = [];
  const byFiles = new Map<string, Entrant[]>();
  for (const work of works) {
    const size = work.sources.reduce((sum, { text }) => sum + text.length, 0);
    if (size === 0 || size > MOST_CHARACTERS) {
      leave(size === 0 ? "No files to compare" : "Over 200 KB of source, and not compared", work);
      continue;
    }
    const key = filesKey(work.sources);
    const twins = byFiles.get(key) ?? [];
    const team = twins.find((twin) => twin.work.from === work.from && isOneUpload(twin.work, work));
    if (team) team.work = { ...team.work, students: [...team.work.students, ...work.students] };
    else if (work.from && twins.some((twin) => !twin.work.from && sharesId(twin.work, work)))
      leave("The same id and files as in the class, and compared once", work);
    else {
      const entrant = { work, profile: await readProfile(work.sources, starter, work.mistakes) };
      entrants.push(entrant);
      if (twins.push(entrant) === 1) byFiles.set(key, twins);
    }
  }
  const own = works.filter(({ from }) => !from);
  for (const { work } of entrants)
    if (work.from && own.some((each) => isSamePerson(each, work)))
      leave("Earlier work of a student in the class, and not compared with their own", work);
  const teams = entrants.flatMap(({ work }) =>
    work.students[1] ? work.students.map(({ id }) => id).join(" + ") : [],
  );
  const notes = Object.entries({ ...left, "Teams on Gradescope, each with one upload": teams }).flatMap(
    ([why, labels]) => (labels.length > 0 ? `${why}: ${listed(labels)}.` : []),
  );
  return { entrants, notes };
}

export function sharesId(a: Work, b: Work): boolean {
  return a.students.some(({ id }) => b.students.some((other) => other.id === id));
}

/** A work of the class makes a pair with any other, except with the same student's from another folder. */
export function isPair(earlier: Work, later: Work): boolean {
  return !earlier.from && !(later.from && isSamePerson(earlier, later));
}

/** A course site's id or an address is one person in every term. A folder's name may not be. */
function isSamePerson(a: Work, b: Work): boolean {
  return a.students.some(({ site, siteId, email }) =>
    b.students.some(
      (other) =>
        (!!email && other.email === email) || (!!siteId && other.site === site && other.siteId === siteId),
    ),
  );
}

function isOneUpload({ students: [one] }: Work, { students: [other] }: Work): boolean {
  return one.site === "gradescope" && !!one.submittedAt && one.submittedAt === other.submittedAt;
}
