import { accidents } from "./accidents.ts";
import { braces } from "./braces.ts";
import { comments } from "./comments.ts";
import { definitions } from "./definitions.ts";
import { absentHeaders, directives } from "./directives.ts";
import { leniencies, newerStandards, warningsAsErrors } from "./flags.ts";
import { guards } from "./guards.ts";
import { heads, missingDeclarations } from "./heads.ts";
import { keywords } from "./keywords.ts";
import type { Mend } from "./mend.ts";
import { addHeaders, missingIncludes } from "./missing-includes.ts";
import { clashingNames, names } from "./names.ts";
import { otherSystems } from "./other-systems.ts";
import { parentheses } from "./parentheses.ts";
import { plainText } from "./plain-text.ts";
import { quotes } from "./quotes.ts";
import { references } from "./references.ts";
import { repeatedIncludes } from "./repeated-includes.ts";
import { semicolons } from "./semicolons.ts";
import { operators, spelling } from "./spelling.ts";
import { unfinished } from "./unfinished.ts";

/**
 * Flags come first, since they leave the code as it is. The rest are in the order in which a compiler meets faults,
 * since an early one causes errors that look like later ones.
 */
export const MENDS: Mend[] = [
  warningsAsErrors,
  ...newerStandards().map((mend) => ({ ...mend, once: true })),
  ...[plainText, accidents, comments, quotes],
  ...[directives, absentHeaders, guards, repeatedIncludes],
  ...[spelling, parentheses, braces, otherSystems, keywords, missingIncludes, operators, semicolons],
  ...[heads, names, missingDeclarations, references, clashingNames, definitions],
  ...leniencies,
  // The header for something new does not help until the standard has it.
  ...newerStandards(addHeaders),
  unfinished,
];
