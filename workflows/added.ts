import type { Entry } from "#grader/intake/download";
import type { Result, Results } from "#grader/model/results";
import { knownAs } from "#grader/model/submission";

// Work that `--only` took from another download, or up to another cut-off, is an extension. It outlives a
// regrade of the class, which knows nothing of it.

/** Marks the grade that `--only` made, unless it came from the class's own download and cut-off. */
export function markAdded(grade: Result, entries: Entry[], earlier: Results, until?: string): Result {
  const listed = new Set(entries.map(({ student }) => student.id));
  const others = earlier.students.filter(({ id }) => id !== grade.id);
  const isClassDownload = others.some(({ id, added }) => listed.has(id) && !added);
  if (others.length === 0 || (isClassDownload && until === earlier.until)) return grade;
  const old = earlier.students.find(({ id }) => id === grade.id);
  const marked = { ...grade, ...(old && knownAs(old, grade)), added: { until } };
  if (!old || grade.earlier) return marked;
  return old.fingerprint === grade.fingerprint
    ? { ...marked, earlier: old.earlier }
    : after(old, old.score, marked);
}

/** The added work that a class run keeps: all but that whose download it names, with the same cut-off. */
export function keptBy(entries: Entry[], earlier: Results | undefined, until?: string): Result[] {
  const named = new Set(
    entries
      .flatMap((entry) => [entry, ...(entry.earlier ?? [])])
      .map(({ student, download }) => `${student.id}/${download}`),
  );
  return (earlier?.students ?? []).filter(
    ({ id, added, download }) => added && !(named.has(`${id}/${download}`) && added.until === until),
  );
}

/** `grade` takes the place of the same student's `old` one. */
export function after(old: Result, score: number, grade: Result): Result {
  const { download = "an earlier run" } = old;
  return { ...grade, earlier: [...(old.earlier ?? []), { download, score }] };
}
