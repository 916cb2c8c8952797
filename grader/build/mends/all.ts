import { circularInclude } from "./circular-include.ts";
import { closingBrace } from "./closing-brace.ts";
import { codeFence } from "./code-fence.ts";
import { consoleCalls } from "./console-calls.ts";
import { definedInHeader } from "./defined-in-header.ts";
import { exceptionMessage } from "./exception-message.ts";
import { extraQualification } from "./extra-qualification.ts";
import { foreignHeader } from "./foreign-header.ts";
import { includeSpelling } from "./include-spelling.ts";
import { includedTwice } from "./included-twice.ts";
import { lateFunction } from "./late-function.ts";
import { memberDefinition } from "./member-definition.ts";
import type { Mend } from "./mend.ts";
import { missingEndif } from "./missing-endif.ts";
import { missingHeader } from "./missing-header.ts";
import { missingStd } from "./missing-std.ts";
import { nameClash } from "./name-clash.ts";
import { cpp17, cpp20 } from "./newer-standard.ts";
import { ownHeader } from "./own-header.ts";
import { parenthesis } from "./parenthesis.ts";
import { pastedCharacters } from "./pasted-characters.ts";
import { repeatedDeclaration } from "./repeated-declaration.ts";
import { secureFunctions } from "./secure-functions.ts";
import { semicolon } from "./semicolon.ts";
import { sharedGuard } from "./shared-guard.ts";
import { staticConstant } from "./static-constant.ts";
import { streamComparison } from "./stream-comparison.ts";
import { temporaryReference } from "./temporary-reference.ts";
import { unopenedBrace } from "./unopened-brace.ts";
import { utf16 } from "./utf16.ts";
import { voidMain } from "./void-main.ts";
import { windowsNames } from "./windows-names.ts";

/** In the order in which a compiler meets faults, since an early one causes errors that look like later ones. */
export const MENDS: Mend[] = [
  ...[utf16, pastedCharacters, codeFence],
  ...[includeSpelling, foreignHeader, missingEndif, sharedGuard, circularInclude, includedTwice],
  ...[parenthesis, closingBrace, unopenedBrace, voidMain, extraQualification],
  ...[consoleCalls, secureFunctions, windowsNames, ownHeader, missingStd, missingHeader, semicolon],
  ...[repeatedDeclaration, memberDefinition, lateFunction, nameClash],
  ...[temporaryReference, streamComparison, exceptionMessage],
  ...[definedInHeader, staticConstant, cpp17, cpp20],
];
