import { nameKey } from "../model/names.ts";
import type { HeaderFact } from "../model/similarity.ts";
import type { Student } from "../model/submission.ts";
import { countsOf } from "./counts.ts";
import type { Entrant } from "./entrants.ts";
import { largestRing } from "./families.ts";

/** Header comments that hold the name of somebody else in the comparison. */
export function classmateFacts(entrants: Entrant[]): HeaderFact[] {
  const workOf = new Map(entrants.flatMap(({ work }) => work.students.map((student) => [student, work])));
  const roll = rollOf([...workOf.keys()]);
  const facts = entrants.flatMap(({ work, profile }) => {
    const ownKeys = work.students.flatMap(keysOf);
    return [...(work.from ? [] : lookUp(profile.header, roll))].flatMap(([student, quote]) => {
      const named = workOf.get(student);
      const isNamesake = keysOf(student).some((key) => ownKeys.includes(key));
      return named && named !== work && !isNamesake ? { kind: "classmate" as const, work, named, quote } : [];
    });
  });
  const counts = countsOf([facts.map(({ named }) => named)]);
  // A name in many headers came with the starter.
  return facts.filter(({ named }) => (counts.get(named) ?? 0) <= Math.max(3, largestRing(entrants.length)));
}

function rollOf(students: Student[]): Map<string, Student> {
  return new Map(students.flatMap((student) => keysOf(student).map((key) => [key, student])));
}

/** Looks for two or three words in a row, since many share a first name or a surname. */
function lookUp(lines: string[], roll: Map<string, Student>): Map<Student, string> {
  const found = new Map<Student, string>();
  for (const line of lines) {
    const words = wordsOf(line);
    for (const run of words.slice(1).flatMap((_, at) => [words.slice(at, at + 2), words.slice(at, at + 3)])) {
      const student = orders(run).flatMap((key) => roll.get(key) ?? [])[0];
      // An id such as `wrong-order` is also plain prose, so it counts only with capitals.
      if (student && (student.name || run.every((word) => /^\p{Lu}/u.test(word)))) found.set(student, line);
    }
  }
  return found;
}

function keysOf({ id, name }: Student): string[] {
  const words = wordsOf(name?.split(",").reverse().join(" ") ?? id.replace(/@.*/, ""));
  return words.length > 0 ? orders(words) : [];
}

/** A name run together, as Canvas writes it: surname last or first, with a middle name or without. */
function orders(words: string[]): string[] {
  const ends = words.length > 2 ? [...words.slice(0, 1), ...words.slice(-1)] : words;
  return [words, [...words.slice(-1), ...words.slice(0, -1)], ends].map((each) => nameKey(each.join("")));
}

function wordsOf(text: string): string[] {
  return text.replace(/['’]/g, "").match(/[\p{L}\p{M}]+/gu) ?? [];
}
