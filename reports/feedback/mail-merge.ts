import { stringify } from "csv-stringify/sync";
import { fileStem } from "#grader/model/file-stem";
import { spreadsheetText } from "../plain-text.ts";
import { pageFor, type Recipients, type Route } from "./route.ts";

const LIST = "mail-merge.csv";
const ADDRESS = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;

/** A page for each student, and a list of where to send it. */
export function mailMerge({ results, gradebook }: Recipients): Route {
  const enrolled = new Map(gradebook?.matches.map((match) => [match.grade.id, match.enrolled]));
  const rows = [["address", "name", "score", "total", "file"]];
  const taken = new Set<string>();
  return {
    title: "a mail merge",
    note:
      !gradebook && results.students.some(({ site }) => site === "blackboard")
        ? 'Blackboard takes no feedback files in bulk. With --gradebook, its "Feedback to Learner" gets a summary.'
        : undefined,
    parcelFor(grade) {
      const known = enrolled.get(grade.id);
      const address = [grade.email, known?.email, grade.id].find((each) => ADDRESS.test(each ?? "")) ?? "";
      // Unpacked where letter case does not count, Ann's page would replace ann's.
      let stem = fileStem(grade.id);
      while (taken.has(stem.normalize().toLowerCase())) stem += "+";
      taken.add(stem.normalize().toLowerCase());
      const path = `pages/${stem}.html`;
      const name = grade.name ?? (known?.name || grade.id);
      rows.push([address, name, grade.score, results.rubric.total, path].map(String).map(spreadsheetText));
      return { entries: [{ path, bytes: pageFor(grade, results) }] };
    },
    index() {
      const text = stringify(rows);
      // Without the mark, Excel misreads accented names.
      return { path: LIST, bytes: Buffer.from(/\P{ASCII}/u.test(text) ? `\ufeff${text}` : text) };
    },
    steps(path) {
      const missing = rows.filter(([address]) => address === "").length;
      const fill = `Fill in the ${missing === 1 ? "address" : `${missing} addresses`} that ${LIST} lacks, or export again with a --gradebook that has e-mail addresses.`;
      return [
        `Unpack ${path}. It holds everyone's pages, so do not share it.`,
        ...(missing > 0 ? [fill] : []),
        `Give ${LIST} to a mail merge that can attach the file in each row.`,
      ];
    },
  };
}
