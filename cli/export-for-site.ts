import type { Results } from "#grader/model/results";
import { plainLine } from "#reports/plain-text";
import { exportGradebook, type GradebookExport } from "./export-gradebook.ts";

export interface SiteExport extends Omit<GradebookExport, "gradebook"> {
  gradebook?: string;
  feedback?: string;
}

/** Writes what goes back to the course site, and tells how to upload it. */
export async function exportForSite(
  results: Results,
  { gradebook, feedback, ...options }: SiteExport,
  print: (text: string) => void,
): Promise<void> {
  // The gradebook goes first: it tells who the students are, and Moodle must import it before any feedback.
  const book = gradebook
    ? await exportGradebook(results, { ...options, gradebook, withComments: !!feedback })
    : undefined;
  if (book) print(`${book.report}\n`);
  const steps = [...(book?.steps ?? [])];
  if (feedback) {
    const { exportFeedback } = await import("./export-feedback.ts");
    const grades = results.students.filter(({ id }) => id === (options.only ?? id));
    const zip = await exportFeedback(feedback, {
      results,
      grades,
      dir: options.dir,
      gradebook: book?.filled,
    });
    print(`${zip.report}\n`);
    steps.push(...zip.steps);
  }
  if (steps.length > 0) print(stepsText(steps));
}

function stepsText(steps: string[]): string {
  if (steps.length === 1) return plainLine(`Next: ${steps[0]}`);
  return ["Next, in this order:", ...steps.map((step, index) => plainLine(`  ${index + 1}. ${step}`))].join(
    "\n",
  );
}
