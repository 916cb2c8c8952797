import type { Result } from "#grader/model/results";
import { PAGE, type Parcel, pageFor, type Recipients, type Route, undeliverable } from "./route.ts";

/** Moodle goes by the folder's number alone, and reads it as its download wrote it: a participant's, or a group's. */
export function moodle({ results, gradebook }: Recipients): Route {
  const matches = gradebook?.site.id === "moodle" ? gradebook.matches : [];
  // The worksheet has participants' numbers only. Where the class is in teams, one of those would reach a stranger's.
  const isIndividual =
    matches.every(({ enrolled }) => enrolled?.group === undefined) &&
    matches.some(({ grade, enrolled }) => grade.site === "moodle" && enrolled);
  const participants = new Map(
    isIndividual ? matches.map(({ grade, enrolled }) => [grade.id, enrolled]) : [],
  );
  const parcelFor = (grade: Result): Parcel => {
    const isOwn = grade.site === "moodle";
    const number = isOwn ? grade.siteId : participants.get(grade.id)?.downloadId;
    if (!number)
      return undeliverable(isOwn ? "the default group has no number" : "not from the Moodle download");
    const name = (grade.name ?? "").replace(/[_/\\:\p{Cc}]/gu, " ").trim() || "Participant";
    return {
      entries: [{ path: `${name}_${number}_assignsubmission_file_/${PAGE}`, bytes: pageFor(grade, results) }],
    };
  };
  return {
    title: "Moodle",
    parcelFor,
    steps: (path) => [
      `In the Moodle assignment, choose "Upload multiple feedback files in a zip", and give ${path}. Import any ` +
        "worksheet before it: afterwards Moodle skips these students' rows.",
    ],
  };
}
