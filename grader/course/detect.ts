import type { Assignment } from "../assignments/assignment.ts";
import { ASSIGNMENTS, assignmentOf, mostVoted } from "../assignments/registry.ts";
import type { Entry, Upload, UploadFile } from "../intake/download.ts";
import { selectFiles } from "../intake/select-files.ts";
import type { Student, Submission } from "../model/submission.ts";
import { textOf } from "../model/submission.ts";

/** A lead of this many students settles the vote, so a large class is not read twice. */
const LEAD = 12;

/** The assignment that most of a class handed in. */
export async function detectAssignment(entries: Entry[]): Promise<Assignment | undefined> {
  const votes: Assignment[] = [];
  for (const entry of entries) {
    const vote = assignmentOf(asUtf8((await entry.load()).files));
    if (!vote) continue;
    votes.push(vote);
    if (2 * votes.filter((each) => each === vote).length - votes.length >= LEAD) break;
  }
  return mostVoted((assignment) => votes.filter((vote) => vote === assignment).length);
}

/** Picks the files to grade, unless they are for another assignment. */
export async function submissionFor(
  assignment: Assignment,
  student: Student,
  upload: Upload,
): Promise<Submission> {
  const submission = await selectFiles(student, upload, assignment.wanted);
  if (!assignment.marker) return submission;
  const editions = ASSIGNMENTS.map((each) => (each.id === assignment.id ? assignment : each));
  const other = assignmentOf(asUtf8(upload.files), editions);
  if (!other || other === assignment) return submission;
  // A repository may hold both assignments.
  const candidates = [submission, ...(submission.problem?.candidates ?? [])];
  const isOurs = candidates.some(
    ({ sources }) =>
      assignmentOf(
        sources.map((file) => ({ ...file, bytes: Buffer.from(file.text) })),
        editions,
      ) === assignment,
  );
  if (isOurs) return submission;
  const message = `These files are for the ${other.name} assignment, not for ${assignment.name}.`;
  return {
    ...(await selectFiles(student, upload, other.wanted)),
    problem: { kind: "other-assignment", message },
  };
}

function asUtf8(files: UploadFile[]): UploadFile[] {
  return files.map((file) => ({ ...file, bytes: Buffer.from(textOf(file.bytes)) }));
}
