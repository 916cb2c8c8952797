import { listed } from "../intake/download.ts";
import { filesKey } from "../model/copy.ts";
import { InputError } from "../model/errors.ts";
import type { Work } from "../model/similarity.ts";
import { namesIn } from "./facts/classmates.ts";
import { type Profile, readProfile } from "./profile.ts";
import type { Starter } from "./starter.ts";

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
  starter: Starter,
): Promise<{ entrants: Entrant[]; notes: string[] }> {
  if (works.length > MOST_WORKS)
    throw new InputError(
      `${works.length} submissions are past the limit of ${MOST_WORKS}. Compare with one earlier term at a time.`,
    );
  const left = {
    "No files to compare": [] as string[],
    "Over 200 KB of source, and not compared": [] as string[],
    "In the class too, and compared once": [] as string[],
  };
  const entrants: Entrant[] = [];
  const byCode = new Map<string, Entrant[]>();
  for (const work of works) {
    const size = work.sources.reduce((sum, { text }) => sum + text.length, 0);
    if (size === 0 || size > MOST_CHARACTERS) {
      left[size === 0 ? "No files to compare" : "Over 200 KB of source, and not compared"].push(work.label);
      continue;
    }
    const entrant = { work, profile: await readProfile(work.sources, starter) };
    const twins = byCode.get(entrant.profile.spelling) ?? [];
    const team = twins.find((twin) => twin.work.from === work.from && isTeam(twin, entrant));
    if (team) team.work = { ...team.work, students: [...team.work.students, ...work.students] };
    else if (work.from && twins.some((twin) => !twin.work.from && sharesId(twin.work, work)))
      left["In the class too, and compared once"].push(work.label);
    else {
      entrants.push(entrant);
      byCode.set(entrant.profile.spelling, [...twins, entrant]);
    }
  }
  const teams = entrants.flatMap(({ work }) =>
    work.students[1] ? work.students.map(({ id }) => id).join(" + ") : [],
  );
  const notes = Object.entries({ ...left, "Taken as teams, each with one work": teams }).flatMap(
    ([why, labels]) => (labels.length > 0 ? `${why}: ${listed(labels)}.` : []),
  );
  return { entrants, notes };
}

export function sharesId(a: Work, b: Work): boolean {
  return a.students.some(({ id }) => b.students.some((other) => other.id === id));
}

/** A course site's id or an address is one person in every term. A folder's name may not be. */
export function isSamePerson(a: Work, b: Work): boolean {
  return a.students.some(({ site, siteId, email }) =>
    b.students.some(
      (other) =>
        (!!email && other.email === email) || (!!siteId && other.site === site && other.siteId === siteId),
    ),
  );
}

/** Two with the same code are a team if Gradescope has them as one upload, or both headers name both. */
function isTeam(a: Entrant, b: Entrant): boolean {
  const [[one], [other]] = [a.work.students, b.work.students];
  if (one.site === "gradescope" && one.submittedAt && one.submittedAt === other.submittedAt)
    return filesKey(a.work.sources) === filesKey(b.work.sources);
  return [a, b].every(({ profile }) => namesIn(profile.wording.headers, [one, other]).size === 2);
}
