import { z } from "zod";

/** Where a student's work came from. */
export const HandedIn = z.object({
  /** The name of the download that counts. */
  download: z.string().optional(),
  /** What the same student had in the downloads before it. */
  earlier: z.array(z.object({ download: z.string(), score: z.number() })).optional(),
  /** Set by `--only` from another download, or with another `--until`. A class regrade keeps such work. */
  added: z.object({ until: z.string().optional() }).optional(),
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
