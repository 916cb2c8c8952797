import type { GradedLine } from "#grader/model/results";

/** The same for lines that have the same thing to say, as those of a stub do. They are told once. */
export function causeOf({ id, evidence }: GradedLine): string {
  return evidence.length > 0
    ? JSON.stringify(
        evidence.map(({ message, file, line, input, args, files }) => [
          message,
          file,
          line,
          input,
          args,
          files,
        ]),
      )
    : id;
}
