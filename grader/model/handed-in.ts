import * as z from "zod";
import { type Student, Submission } from "./submission.ts";

/** What a student uploaded. */
export const HandedIn = Submission.omit({ student: true }).extend({
  /** The name of the download that it came in. */
  download: z.string().optional(),
  /** Where no file could be graded, a hash of what was handed in. */
  digest: z.string().optional(),
  /** The files beside the graded ones that TAs can open, each with a hash of its bytes. */
  otherFiles: z.array(z.object({ path: z.string(), hash: z.string() })).optional(),
  /** The files that TAs cannot open, each with the reason. */
  leftOut: z.array(z.object({ path: z.string(), reason: z.string() })).optional(),
  /** Set once an upload without a file to grade has been replaced by another. */
  reuploaded: z.boolean().optional(),
});
export type HandedIn = z.infer<typeof HandedIn>;

export type Work = HandedIn & { student: Student };
