import { InputError } from "#grader/model/errors";
import type { Result } from "#grader/model/results";
import { looksLikeTeam } from "../gradebook/teams.ts";
import { PAGE, type Parcel, pageFor, type Recipients, type Route, undeliverable } from "./route.ts";

/** Moodle goes by the folder's number alone. A team's number is the group's, and would reach a stranger. */
export function moodle({ results, gradebook }: Recipients): Route {
  const matches = gradebook?.site.id === "moodle" ? gradebook.matches : undefined;
  const team = results.students.find(
    ({ site, name = "", siteId }) => site === "moodle" && (!siteId || looksLikeTeam(name)),
  );
  if (team && !matches) {
    throw new InputError(
      `"${team.name}" looks like a team, and only the grading worksheet tells its members. Export that from the Moodle assignment, and add --gradebook FILE.`,
    );
  }
  const parcelFor = (grade: Result): Parcel => {
    const own = matches?.filter((match) => match.grade.id === grade.id);
    const members = own
      ? own.flatMap(({ enrolled }) => enrolled ?? [])
      : grade.site === "moodle"
        ? [{ name: grade.name ?? "", downloadId: grade.siteId }]
        : [];
    const doubt = own?.find((match) => match.doubt)?.doubt;
    if (members.length === 0)
      return undeliverable(doubt ?? (own ? "not in the worksheet" : "not from the Moodle download"));
    const bytes = pageFor(grade, results);
    const entries = members.map(({ name, downloadId }) => ({
      path: `${name.replace(/[_/\\:\p{Cc}]/gu, " ").trim() || "Participant"}_${downloadId}_assignsubmission_file_/${PAGE}`,
      bytes,
    }));
    return { entries, caveat: doubt && `a member gets nothing, since the match is not certain: ${doubt}` };
  };
  return {
    title: "Moodle",
    parcelFor,
    note: matches
      ? undefined
      : "Warning: if students handed in as teams, do not upload this zip: the pages would reach other students. Export again with --gradebook and the grading worksheet.",
    steps: (path) => [
      `In the Moodle assignment, choose "Upload multiple feedback files in a zip", and give ${path}. Import any ` +
        "worksheet before it: afterwards Moodle skips these students' rows.",
    ],
  };
}
