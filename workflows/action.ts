import * as z from "zod";

export const MOST_CHARACTERS = 4000;
const MOST_FILES = 40;

const text = z.string().trim().max(MOST_CHARACTERS, `Keep it to ${MOST_CHARACTERS} characters.`);
const fileName = z.string().regex(/^[\p{L}\p{N}_][\p{L}\p{N}_ .()+-]{0,99}\.(cpp|cc|cxx|h|hh|hpp|hxx)$/iu, {
  error: ({ input }) => `${String(input).slice(0, 100)} is not a C++ file with a plain name, like main.cpp.`,
});

const addressed = z.object({
  /** File stems: unlike ids, they survive being written into a page. */
  students: z.array(z.string()).min(1),
  /** The `revisionOf` those students that the TA was looking at. */
  seen: z.string(),
});

/** Items belong to the class, so such an action may be about no student. */
const classWide = addressed.extend({ students: z.array(z.string()) });

/** What a TA asks for. It becomes one or more decisions for each student. */
export const Action = z.discriminatedUnion("kind", [
  addressed.extend({
    kind: z.literal("verdict"),
    lines: z.array(z.string()).min(1, "Tick at least one line."),
    verdict: z.enum(["pass", "fail"], "Choose Pass or Fail."),
    points: z.number().nonnegative("Points off cannot be negative.").optional(),
    reason: text,
  }),
  addressed.extend({
    kind: z.literal("deduction"),
    points: z.number("Say how many points to take off.").min(0.01, "Take off more than 0 points."),
    reason: text.min(1, "Give a reason; the student will read it."),
  }),
  addressed.extend({ kind: z.literal("comment"), text: text.min(1, "The comment is empty.") }),
  addressed.extend({
    kind: z.literal("line-comment"),
    /** Counts from 0, among the student's own or chosen files. */
    file: z.int(),
    line: z.int("Give the line's number."),
    /** The id of a comment that is to stand here instead. Its text stays. */
    replaces: z.string().optional(),
    text: text.min(1, "The comment is empty."),
  }),
  addressed.extend({ kind: z.literal("staff-note"), text: text.min(1, "The note is empty.") }),
  addressed.extend({ kind: z.literal("mark"), line: z.string(), items: z.array(z.string()).nullable() }),
  /** Changes `item`; without one, makes an item and gives it to the students. */
  classWide.extend({
    kind: z.literal("item"),
    line: z.string(),
    item: z.string().optional(),
    text: text.min(1, "Say what the item is for; students will read it.").optional(),
    points: z.number("Say how many points the item takes off.").optional(),
    /** Merges `item` into this one. */
    into: z.string().optional(),
  }),
  classWide.extend({ kind: z.literal("undo-item"), ids: z.array(z.string()).min(1) }),
  addressed.extend({
    kind: z.enum(["repair", "supply"]),
    /** The files that stay as they are, unless one of `files` has the same name. */
    keep: z.array(z.string()),
    files: z
      .array(z.object({ name: fileName, base64: z.base64() }))
      .max(MOST_FILES, `A repair has at most ${MOST_FILES} files.`),
  }),
  addressed.extend({ kind: z.literal("pick"), candidate: z.int("Choose the files to grade.") }),
  addressed.extend({ kind: z.literal("move"), from: z.string() }),
  addressed.extend({ kind: z.enum(["undo", "confirm"]), ids: z.array(z.string()).min(1) }),
]);
export type Action = z.infer<typeof Action>;

export type Asked<Kind> = Action & { kind: Kind };
