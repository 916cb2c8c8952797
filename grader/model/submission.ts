import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import * as z from "zod";

/** A file as Canvas knows it. Feedback goes back under its id, and reaches the student under its name. */
export const Attachment = z.object({ id: z.string(), name: z.string() });
export type Attachment = z.infer<typeof Attachment>;

export const Student = z.object({
  /** Unique in the class and the same on every run. For a plain folder, the folder's name. */
  id: z.string(),
  name: z.string().optional(),
  site: z.enum(["canvas", "brightspace", "moodle", "blackboard", "gradescope"]).optional(),
  /** The user id, participant id, user name or student number that the site knows them by. */
  siteId: z.string().optional(),
  email: z.string().optional(),
  late: z.boolean().optional(),
  /** As the download tells it, in ISO 8601; without a zone where the download has none. */
  submittedAt: z.string().optional(),
  /** On Canvas, their uploads, newest first. */
  attachments: z.array(Attachment).optional(),
  /** On Brightspace, the name of their newest attempt's folder, in which feedback goes back. */
  folder: z.string().optional(),
});
export type Student = z.infer<typeof Student>;

/** Canvas hides the name and the user id while an assignment is graded anonymously. */
export function isAnonymous({ site, id, name }: Student): boolean {
  return site === "canvas" && name === undefined && id.startsWith("anon_");
}

/** How to name a student to the instructor. */
export function labelOf({ id, name }: Student): string {
  return name && !id.includes(name) ? `${name} (${id})` : id;
}

/** The student of newer work. A folder of extensions knows less of them than their course site does. */
export function knownAs(former: Student, newer: Student): Student {
  const { late: _late, submittedAt: _submittedAt, ...known } = Student.parse(former);
  const isSameSite = newer.site === known.site;
  // The id stays, since decisions are filed under it.
  return isSameSite ? { ...known, ...newer, id: known.id } : { ...newer, ...known };
}

/** A graded file. Make one with `sourceFile` and read its bytes with `bytesOf`. */
export const SourceFile = z.object({
  /** Its base name, with any renaming by a course site or browser undone. */
  name: z.string(),
  /** Where it was in what the student handed in. */
  path: z.string(),
  text: z.string(),
  /** The exact bytes, kept only when they are not UTF-8. */
  base64: z.string().optional(),
});
export type SourceFile = z.infer<typeof SourceFile>;

export function sourceFile(name: string, path: string, bytes: Buffer): SourceFile {
  return isUtf8(bytes)
    ? { name, path, text: bytes.toString() }
    : { name, path, text: textOf(bytes), base64: bytes.toString("base64") };
}

/** UTF-8, UTF-16 with its byte-order mark, or the Latin-1 of older Windows editors. */
export function textOf(bytes: Buffer): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
}

export function bytesOf(file: SourceFile): Buffer {
  return file.base64 === undefined ? Buffer.from(file.text) : Buffer.from(file.base64, "base64");
}

/** Why a submission cannot be graded as it is. Every line then waits for a TA. */
export const Problem = z.object({
  kind: z.enum(["unreadable", "too-large", "ambiguous", "other-assignment", "grader-fault"]),
  message: z.string(),
  /** For an ambiguity, each complete set of files that could be the one to grade. */
  candidates: z.array(z.object({ label: z.string(), sources: z.array(SourceFile) })).optional(),
});
export type Problem = z.infer<typeof Problem>;

/** What one student handed in, sorted into what is graded and what is not. */
export const Submission = z.object({
  student: Student,
  /** C++ sources and headers, sorted by name. No two share a name. */
  sources: z.array(SourceFile),
  /** Every other file, the makefile too. A folder of clutter is one entry. */
  ignored: z.array(z.object({ name: z.string(), path: z.string(), reason: z.string() })),
  problem: Problem.optional(),
});
export type Submission = z.infer<typeof Submission>;
