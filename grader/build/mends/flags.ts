import { type Broken, errorsIn, type Mend, type Way } from "./mend.ts";
import { addHeaders } from "./missing-includes.ts";

const unchanged: Way = () => [];

function flag(text: string, says: string, isFor: (broken: Broken) => boolean, ways = [unchanged]): Mend {
  return { says: `${says} (${text}).`, ways, flag: { text, isFor } };
}

const hasError =
  (pattern: RegExp) =>
  ({ errors }: Broken): boolean =>
    errors.some(({ message }) => pattern.test(message));

/** In C, a call without its header would build, and could give a wrong value. */
const headersOfCalls: Way = (source, broken) =>
  addHeaders(source, { ...broken, errors: errorsIn(source, broken, /implicit declaration/) });

/** They have cost `compiles`, so they are not shown again as warnings. */
export const warningsAsErrors = flag(
  "-w",
  "Built it in spite of the warnings that the course counts as errors",
  hasError(/\[-W(error|pedantic)[^\]]*\]$/),
  [headersOfCalls],
);

/** An IDE builds with a newer standard than the course's recipe. The last `-std` counts. g++ 9 knows C++20 only as 2a. */
const STANDARDS = [
  { language: "c++", name: "c++17", year: 2017, sign: /./ },
  {
    language: "c++",
    name: "c++2a",
    year: 2020,
    sign: /c\+\+2|not a member|no member named|not been declared|use of 'auto'/i,
  },
  { language: "c", name: "c17", year: 2017, sign: /./ },
  { language: "c", name: "gnu17", year: 2018, sign: /undeclared|unknown type/ },
];

export function newerStandards(way = unchanged): Mend[] {
  return STANDARDS.map(({ language, name, year, sign }) =>
    flag(
      `-std=${name}`,
      "Built it with a newer standard than the course's",
      // Text that the compiler cannot read, or a header that it lacks, hides what a standard would do.
      (broken) =>
        broken.language === language &&
        yearOf(broken.flags) < year &&
        sign.test(broken.log) &&
        !hasError(/^stray|No such file/)(broken),
      [way],
    ),
  );
}

function yearOf(flags: string[]): number {
  const chosen = flags.findLast((each) => /^-(std=|ansi$)/.test(each)) ?? "";
  const digits = /(\d\d|\d[a-z])$/.exec(chosen)?.[0].replace(/[a-z]/, "0");
  if (!digits) return chosen ? 1989 : 2014;
  return Number(digits) + (Number(digits) > 80 ? 1900 : 2000);
}

/** What Visual Studio or Xcode takes, and g++ takes with the same meaning. */
const HARMLESS =
  /changes meaning of|as 'this' argument discards qualifiers|address of an unqualified|^return-statement with a value/;

export const leniencies = [
  flag(
    "-Wno-narrowing",
    "Let a value in braces be narrowed, as Visual Studio does",
    hasError(/\[-Wnarrowing\]$/),
  ),
  // The code stays as it is, so that a check still sees what is private.
  flag(
    "-fno-access-control",
    "Let the code reach private members",
    hasError(/^'(?!.*'?std::basic_\w+<.*>::).* is (private|protected) within/),
  ),
  // It lets worse through as well, so there must be no other error.
  flag(
    "-fpermissive",
    "Let through what breaks a rule of C++ but has only one meaning",
    ({ errors, language }) =>
      language === "c++" && errors.length > 0 && errors.every(({ message }) => HARMLESS.test(message)),
  ),
];
