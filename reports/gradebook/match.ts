import type { Result } from "#grader/model/results";
import { isAnonymous, type Student } from "#grader/model/submission";
import type { Enrolled } from "./roster.ts";
import type { Site } from "./sites.ts";
import { idKey, lettersOf, looksLike, mayBeOnePerson } from "./spelling.ts";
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

/** The students that could be the one meant, and whether the name says otherwise than the id that found them. */
interface Fit {
  grade: Result;
  candidates: Enrolled[];
  disagrees?: boolean;
}

/** Gives the matches, and the students whom no grade fits. */
export function matchClass(
  grades: Result[],
  roster: Enrolled[],
  site: Site,
): { matches: Match[]; unclaimed: Enrolled[] } {
  const fits = grades.flatMap((grade) => fitsOf(grade, roster, site));
  const groups = site.id === "canvas" ? canvasGroups(fits, roster) : [];
  const isRefused = (fit: Fit): boolean => !!fit.disagrees && !groups.includes(fit);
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
    return { grade, enrolled, standsForGroup: groups.includes(fit) };
  });
  return { matches, unclaimed: roster.filter((each) => !claims.has(each)) };
}

/** By team or by id where one fits, and by name otherwise. */
function fitsOf(grade: Result, roster: Enrolled[], site: Site): Fit[] {
  const [team, ...otherTeams] = grade.site === "moodle" ? teamsNamed(grade.name ?? "", roster) : [];
  if (team && otherTeams.length > 0) return [{ grade, candidates: [team, ...otherTeams].flat() }];
  if (team) return team.map((member) => ({ grade, candidates: [member] }));
  if (isAnonymous(grade)) return [{ grade, candidates: [] }];

  const siteId = grade.site === site.id && site.downloadId && grade.siteId && idKey(grade.siteId);
  const candidates = siteId
    ? roster.filter(({ downloadId }) => downloadId === siteId)
    : bySchoolId(grade, roster);
  const [only, ...others] = candidates;
  // The same name under another of the site's own ids is someone else, or another assignment's worksheet.
  if (!only && !siteId) return [{ grade, candidates: byName(grade, roster) }];
  return [{ grade, candidates, disagrees: only && others.length === 0 && disagrees(grade, only, roster) }];
}

/** The numbers in Canvas, Moodle and Brightspace downloads mean nothing outside those sites. */
function bySchoolId({ id, site, siteId, email }: Student, roster: Enrolled[]): Enrolled[] {
  const own = site === "gradescope" || site === "blackboard" ? siteId : undefined;
  const ids = [site ? own : id, email].flatMap((each) => (each ? idKey(each) : []));
  const folder = site ? undefined : idKey(id);
  return roster.filter((each) => each.downloadId === folder || each.ids.some((one) => ids.includes(one)));
}

function byName({ id, name, site }: Student, roster: Enrolled[]): Enrolled[] {
  const letters = lettersOf(name ?? (site ? "" : id));
  return roster.filter(({ names }) => names.some((each) => looksLike(each, letters)));
}

function disagrees(student: Student, enrolled: Enrolled, roster: Enrolled[]): boolean {
  if (!student.name || byName(student, [enrolled]).length > 0) return false;
  // Against a worksheet without names, a team's number must still not pass for a participant's.
  const isTeam = student.site === "moodle" && (enrolled.group !== undefined || looksLikeTeam(student.name));
  if (enrolled.name === "") return isTeam;
  return !mayBeOnePerson(enrolled.name, student.name) || byName(student, roster).length > 0;
}

/** Canvas puts a group's name before a member's id. It is nobody's name, and looks like a group's or is the rule. */
function canvasGroups(fits: Fit[], roster: Enrolled[]): Fit[] {
  const fromCanvas = fits.filter(({ grade, candidates }) => grade.site === "canvas" && candidates.length > 0);
  const nobodys = fromCanvas.filter((fit) => fit.disagrees && byName(fit.grade, roster).length === 0);
  const isTheRule = nobodys.length > Math.max(1, fromCanvas.length / 2);
  return nobodys.filter(({ grade }) => isTheRule || /team|group|\d$/i.test(grade.name ?? ""));
}
