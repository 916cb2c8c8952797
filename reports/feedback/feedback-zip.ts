import { isWaiting, type Result } from "#grader/model/results";
import { labelOf } from "#grader/model/submission";
import { zipped } from "./archives.ts";
import { brightspace } from "./brightspace.ts";
import { canvas } from "./canvas.ts";
import { mailMerge } from "./mail-merge.ts";
import { moodle } from "./moodle.ts";
import type { Recipients, Route, ZipEntry } from "./route.ts";

const ROUTES = { canvas, moodle, brightspace, blackboard: mailMerge, gradescope: mailMerge };

/** The zip, and all that the instructor should hear about it. Its lists name students. */
export interface FeedbackZip {
  bytes: Buffer;
  route: Route;
  sent: number;
  waiting: string[];
  unmatched: string[];
  caveats: string[];
}

/** The feedback for these of the class's students, as the site that most of the class came from takes it. */
export async function feedbackZip(
  recipients: Recipients,
  grades = recipients.results.students,
): Promise<FeedbackZip> {
  const site = usualSite(recipients.results.students);
  const route = (site ? ROUTES[site] : mailMerge)(recipients);
  const lists: Omit<FeedbackZip, "bytes" | "route"> = { sent: 0, waiting: [], unmatched: [], caveats: [] };
  async function* entries(): AsyncIterable<ZipEntry> {
    for (const grade of grades) {
      if (isWaiting(grade)) {
        lists.waiting.push(labelOf(grade));
        continue;
      }
      const { entries, caveat, isSent = entries.length > 0 } = await route.parcelFor(grade);
      yield* entries;
      lists.sent += Number(isSent);
      if (caveat) (isSent ? lists.caveats : lists.unmatched).push(`${labelOf(grade)}: ${caveat}`);
    }
    if (route.index) yield route.index();
  }
  const bytes = await zipped(entries());
  return { bytes, route, ...lists };
}

function usualSite(grades: Result[]): Result["site"] {
  const sites = grades.flatMap(({ site }) => site ?? []);
  const share = (site: Result["site"]): number => sites.filter((each) => each === site).length;
  return [...new Set(sites)].sort((a, b) => share(b) - share(a))[0];
}
