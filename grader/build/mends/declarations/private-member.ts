import type { Mend } from "../mend.ts";

/** The code stays as it is, so that `interface` still sees what is private. */
export const privateMember: Mend = {
  says: "Let the code reach private members (-fno-access-control).",
  flag: ({ errors }) =>
    errors.some(({ message }) =>
      /^'(?!.*'?std::basic_\w+<.*>::).* is (private|protected) within/.test(message),
    )
      ? "-fno-access-control"
      : undefined,
};
