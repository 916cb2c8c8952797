import type { HeaderFact } from "../../model/similarity.ts";
import type { Student } from "../../model/submission.ts";
import type { Entrant } from "../entrants.ts";
import { manyOf } from "../rarity.ts";

/** Header comments that hold the name of somebody else in the comparison. */
export function classmateFacts(entrants: Entrant[]): HeaderFact[] {
  const workOf = new Map(entrants.flatMap(({ work }) => work.students.map((student) => [student, work])));
  const roll = rollOf([...workOf.keys()]);
  const facts = entrants.flatMap(({ work, profile }) => {
    const ownKeys = work.students.flatMap(keysOf);
    return [...(work.from ? [] : lookUp(profile.wording.headers, roll))].flatMap(([student, quote]) => {
      const named = workOf.get(student);
      const isNamesake = keysOf(student).some((key) => ownKeys.includes(key));
      return named && named !== work && !isNamesake ? { kind: "classmate" as const, work, named, quote } : [];
    });
  });
  // A name in many headers came with the starter.
  return facts.filter(
    ({ named }) => facts.filter((fact) => fact.named === named).length <= manyOf(entrants.length),
  );
}

/** Those of the students whom the headers name, each with the line that does. */
export function namesIn(headers: string[], students: Student[]): Map<Student, string> {
  return lookUp(headers, rollOf(students));
}

function rollOf(students: Student[]): Map<string, Student> {
  return new Map(students.flatMap((student) => keysOf(student).map((key) => [key, student])));
}

/** Takes two or three words at a time, since one alone may be anybody's name, or no name. */
function lookUp(headers: string[], roll: Map<string, Student>): Map<Student, string> {
  const found = new Map<Student, string>();
  for (const line of headers.flatMap((header) => header.split("\n"))) {
    const words = wordsOf(line);
    for (const run of words.slice(1).flatMap((_, at) => [words.slice(at, at + 2), words.slice(at, at + 3)])) {
      const student = orders(run).flatMap((key) => roll.get(key) ?? [])[0];
      // A folder's name may be ordinary words.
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
  return [words, [...words.slice(-1), ...words.slice(0, -1)], ends].map((each) =>
    each.join("").toLowerCase(),
  );
}

function wordsOf(text: string): string[] {
  return (
    text
      .normalize("NFD")
      .replace(/[\p{M}'’]/gu, "")
      .match(/\p{L}+/gu) ?? []
  );
}
