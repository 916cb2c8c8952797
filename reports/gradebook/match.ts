import type { Student } from "#grader/model/submission";
import type { Enrolled } from "./roster.ts";
import type { Site } from "./sites.ts";
import { idKey, lettersOf, looksLike } from "./spelling.ts";

/** The rows that could be this student's: by id where one fits, and by name otherwise. */
export function rowsFor(student: Student, roster: Enrolled[], site: Site): Enrolled[] {
  if (student.site === site.id && site.downloadId && student.siteId) {
    // The same name under another of the site's own ids is someone else, or another assignment's worksheet.
    const id = idKey(student.siteId);
    return roster.filter(({ downloadId }) => downloadId === id);
  }
  const ids = schoolIdsOf(student).map(idKey);
  const folder = student.site ? undefined : idKey(student.id);
  const byId = roster.filter((row) => row.downloadId === folder || row.ids.some((id) => ids.includes(id)));
  if (byId.length > 0) return byId;
  const letters = lettersOf(student.name ?? (student.site ? "" : student.id));
  return roster.filter(({ names }) => names.some((name) => looksLike(name, letters)));
}

/** The numbers in Canvas, Moodle and Brightspace downloads mean nothing outside those sites. */
function schoolIdsOf({ id, site, siteId, email }: Student): string[] {
  const own = site === "gradescope" || site === "blackboard" ? siteId : undefined;
  return [site ? own : id, email].filter((each): each is string => !!each);
}
