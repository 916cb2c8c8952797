import type { Mend } from "../mend.ts";

export const narrowing: Mend = {
  says: "Let a value in braces be narrowed, as Visual Studio does (-Wno-narrowing).",
  flag: ({ errors }) =>
    errors.some(({ message }) => message.endsWith("[-Wnarrowing]")) ? "-Wno-narrowing" : undefined,
};
