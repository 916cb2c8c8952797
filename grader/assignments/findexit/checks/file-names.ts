import { type Finding, failEach } from "#grader/model/finding";
import type { Submission } from "#grader/model/submission";

const REQUIRED = ["proj5.cpp", "maze.h", "maze.cpp", "makefile"];

export function fileNames({ sources, ignored }: Submission): Finding {
  const names = [...sources, ...ignored].map((file) => file.name);
  const handedIn = REQUIRED.map((required) => ({
    required,
    name: names.includes(required) ? required : names.find((name) => name.toLowerCase() === required),
  }));
  return failEach(
    handedIn
      .filter(({ name }) => !name)
      .map(({ required }) => ({
        mistake: `no ${required}`,
        message: `No file named ${required} was handed in.`,
      })),
    handedIn
      .filter(({ required, name }) => name && name !== required && name !== "Makefile")
      .map(({ required, name }) => ({
        message: `${name} should be named ${required}; Linux tells the two apart.`,
        strict: "file-name-case",
      })),
  );
}
