import { nameKey } from "#grader/model/names";
import type { Result } from "#grader/model/results";
import { isAnonymous, type Student } from "#grader/model/submission";
import type { Enrolled, Key, Roster } from "./roster.ts";
import type { Site } from "./sites.ts";
import { idKey, mayBeOnePerson } from "./spelling.ts";
import { looksLikeTeam, teamsNamed } from "./teams.ts";

/** Whose score a grade is. A team's grade has a match for each member. */
export interface Match {
  grade: Result;
  /** Left out if nobody fits, or if there is a `doubt`. */
  enrolled?: Enrolled;
  doubt?: string;
  /** Canvas names only one member of a group. */
  standsForGroup?: boolean;
}

const ORDERS = ["given-first", "surname-first"] as const;
type Order = (typeof ORDERS)[number];

/** The students that could be the one meant. */
interface Fit {
  grade: Result;
  candidates: Enrolled[];
  /** The name says otherwise than the id that found them. */
  disagrees?: boolean;
  /** Where nothing but the name found them, the one order in which it fits. */
  order?: Order;
}

/** Every key by which `matchClass` may look for these students. */
export function keysOf(students: Student[]): Set<Key> {
  return new Set(
    students.flatMap((each) => [
      ...siteKeys(each),
      ...schoolKeys(each),
      ...nameKeys(each),
      ...teamKeys(each),
    ]),
  );
}

/** Gives the matches, and the labels of the students whom no grade fits. */
export function matchClass(
  grades: Result[],
  roster: Roster,
  site: Site,
): { matches: Match[]; unclaimed: string[] } {
  const fits = grades.flatMap((grade) => fitsOf(grade, roster, site));
  const groups = new Set(site.id === "canvas" ? canvasGroups(fits, roster) : []);
  const reversed = new Set(againstTheClass(fits));
  const isRefused = (fit: Fit): boolean => !!fit.disagrees && !groups.has(fit);
  const claims = new Map<Enrolled, number>();
  for (const each of fits.flatMap((fit) => (isRefused(fit) ? [] : fit.candidates)))
    claims.set(each, (claims.get(each) ?? 0) + 1);
  const matches = fits.map((fit): Match => {
    const { grade, candidates } = fit;
    const [enrolled] = candidates;
    if (!enrolled) return { grade };
    if (isRefused(fit)) return { grade, doubt: `has the id of ${enrolled.label}, but another name` };
    if (candidates.length > 1 || claims.get(enrolled) !== 1)
      return { grade, doubt: `fits ${candidates.map(({ label }) => label).join(" and ")}` };
    if (reversed.has(fit))
      return { grade, doubt: `fits ${enrolled.label} only the other way round than the class's names` };
    return { grade, enrolled, standsForGroup: groups.has(fit) };
  });
  return { matches, unclaimed: roster.labelsWithout(new Set(claims.keys())) };
}

/** By team or by id where one fits, and by name otherwise. */
function fitsOf(grade: Result, roster: Roster, site: Site): Fit[] {
  const [team, ...otherTeams] = teamsNamed(grade.name ?? "", roster.find(...teamKeys(grade)));
  if (team && otherTeams.length > 0) return [{ grade, candidates: [team, ...otherTeams].flat() }];
  if (team) return team.map((member) => ({ grade, candidates: [member] }));
  if (isAnonymous(grade)) return [{ grade, candidates: [] }];

  const hasSiteId = grade.site === site.id && site.downloadId && grade.siteId;
  const candidates = roster.find(...(hasSiteId ? siteKeys(grade) : schoolKeys(grade)));
  const [only, ...others] = candidates;
  // The same name under another of the site's own ids is someone else, or another assignment's worksheet.
  if (!only && !hasSiteId) return [fitByName(grade, roster)];
  return [{ grade, candidates, disagrees: only && others.length === 0 && disagrees(grade, only, roster) }];
}

function fitByName(grade: Result, roster: Roster): Fit {
  const candidates = roster.find(...nameKeys(grade));
  const orders = ORDERS.filter((order) => roster.find(`${order} ${nameKey(nameOf(grade))}`).length > 0);
  return { grade, candidates, order: candidates.length === 1 && orders.length === 1 ? orders[0] : undefined };
}

/** Among folders such as `Ann Lee`, `James Taylor` is not the row with the surname James. */
function againstTheClass(fits: Fit[]): Fit[] {
  // Each site has its own order, and so may names with a comma, or in another script.
  const kindOf = ({ grade }: Fit, order?: Order): string =>
    [order, grade.site, nameOf(grade).includes(","), /\p{sc=Latin}/u.test(nameOf(grade))].join();
  const counts = new Map<string, number>();
  for (const kind of fits.map((fit) => kindOf(fit, fit.order))) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return fits.filter((fit) => {
    const [given = 0, surname = 0] = ORDERS.map((order) => counts.get(kindOf(fit, order)));
    // One name against another shows nothing, and the given name is then taken to be first.
    if (fit.order === "given-first") return surname > Math.max(1, 2 * (given - 1));
    return fit.order === "surname-first" && given > 2 * (surname - 1);
  });
}

function siteKeys({ siteId }: Student): Key[] {
  return siteId ? [`site ${idKey(siteId)}`] : [];
}

/** The numbers in Canvas, Moodle and Brightspace downloads mean nothing outside those sites. */
function schoolKeys({ id, site, siteId, email }: Student): Key[] {
  const own = site === "gradescope" || site === "blackboard" ? siteId : undefined;
  const keys = [site ? own : id, email].flatMap((each): Key[] => (each ? [`school ${idKey(each)}`] : []));
  return site ? keys : [`site ${idKey(id)}`, ...keys];
}

function nameKeys(student: Student): Key[] {
  return ORDERS.map((order): Key => `${order} ${nameKey(nameOf(student))}`);
}

function teamKeys({ site, name = "" }: Student): Key[] {
  return site === "moodle" ? [`group ${nameKey(name)}`] : [];
}

function nameOf({ id, name, site }: Student): string {
  return name ?? (site ? "" : id);
}

function disagrees(student: Student, enrolled: Enrolled, roster: Roster): boolean {
  const named = roster.find(...nameKeys(student));
  if (!student.name || named.includes(enrolled)) return false;
  // Against a worksheet without names, a team's number must still not pass for a participant's.
  const isTeam = student.site === "moodle" && (enrolled.group !== undefined || looksLikeTeam(student.name));
  if (enrolled.name === "") return isTeam;
  return !mayBeOnePerson(enrolled.name, student.name) || named.length > 0;
}

/** Canvas puts a group's name before a member's id. It is nobody's name, and looks like a group's or is the rule. */
function canvasGroups(fits: Fit[], roster: Roster): Fit[] {
  const fromCanvas = fits.filter(({ grade, candidates }) => grade.site === "canvas" && candidates.length > 0);
  const nobodys = fromCanvas.filter(
    (fit) => fit.disagrees && roster.find(...nameKeys(fit.grade)).length === 0,
  );
  const isTheRule = nobodys.length > Math.max(1, fromCanvas.length / 2);
  return nobodys.filter(({ grade }) => isTheRule || /team|group|\d$/i.test(grade.name ?? ""));
}
