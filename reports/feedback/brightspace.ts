import { OLD_RESULTS, PAGE, pageFor, type Recipients, type Route, undeliverable } from "./route.ts";

/** Brightspace takes any file in a folder that is named as in its download. */
export function brightspace({ results }: Recipients): Route {
  return {
    title: "Brightspace",
    parcelFor: (grade) =>
      grade.folder
        ? { entries: [{ path: `${grade.folder}/${PAGE}`, bytes: pageFor(grade, results) }] }
        : undeliverable(grade.site === "brightspace" ? OLD_RESULTS : "not from the Brightspace download"),
    steps: (path) => [
      `In the Brightspace assignment's submissions, choose "Add Feedback Files", and give ${path}.`,
      "Publish the feedback, which arrives as a draft.",
    ],
  };
}
