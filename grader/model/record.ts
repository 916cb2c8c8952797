import * as z from "zod";
import { Examination } from "./examination.ts";
import { HandedIn } from "./handed-in.ts";
import { Judging } from "./results.ts";
import { Student } from "./submission.ts";

/** From the output folder, with forward slashes, so that it holds in every clone. */
const path = z.string();

/** A download as a run named it. With `only`, it is read for that one student, and its `until` is theirs. */
export const NamedDownload = z.object({ path, until: z.string().optional(), only: z.string().optional() });
export type NamedDownload = z.infer<typeof NamedDownload>;

/** What runs have named. Each part stays until a run names another. */
export const Named = z.object({
  downloads: z.array(NamedDownload),
  rubric: path.optional(),
  mazes: path.optional(),
  seed: z.number().optional(),
  /** What `grade similar` compares with. */
  against: z.array(path).optional(),
  starter: path.optional(),
});
export type Named = z.infer<typeof Named>;

/** One student's work as one download held it. */
export const Version = z.object({
  from: NamedDownload,
  /** The same work, met again, shares one of these. */
  hashes: z.array(z.string()),
  upload: HandedIn,
});
export type Version = z.infer<typeof Version>;

/** What is kept of work that newer work replaced. */
export const Replaced = z.object({
  /** With none, it is whatever `download` is next found to hold. */
  hashes: z.array(z.string()),
  submittedAt: z.string().optional(),
  /** Set where the newer work came in another download. */
  download: z.string().optional(),
  score: z.number().optional(),
});
export type Replaced = z.infer<typeof Replaced>;

/** A member of the class, with the version that counts. */
export const Member = Version.extend({
  student: Student,
  /** The downloads that hold the student, who leaves with the last of them. */
  listedIn: z.array(path),
  replaced: z.array(Replaced),
  /** Work under the same id whose headers name someone else. */
  namesakes: z.array(Version).optional(),
});
export type Member = z.infer<typeof Member>;

export const StudentRecord = Member.extend({
  /** By `copyKey`: the student's own files are under "". */
  examinations: z.record(z.string(), Examination),
});
export type StudentRecord = z.infer<typeof StudentRecord>;

/** findings.json: how the class is graded, and what the checks found. It holds no decision. */
export const ClassRecord = z.object({
  version: z.literal(2),
  ...Judging.shape,
  /** Left out where the folder holds no class, as after `grade selftest --out`. */
  named: Named.optional(),
  /** The id at each place in the TAs' queue, once the class has changed. */
  queue: z.array(z.string().nullable()).optional(),
  students: z.array(StudentRecord),
});
export type ClassRecord = z.infer<typeof ClassRecord>;
