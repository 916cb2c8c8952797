import { arrayBound } from "./declarations/array-bound.ts";
import { classConstant } from "./declarations/class-constant.ts";
import { copiedStream } from "./declarations/copied-stream.ts";
import { definedInHeader } from "./declarations/defined-in-header.ts";
import { emptyDestructor } from "./declarations/empty-destructor.ts";
import { inlineInUnit } from "./declarations/inline-in-unit.ts";
import { lateFunction } from "./declarations/late-function.ts";
import { memberDefinition } from "./declarations/member-definition.ts";
import { missingConst } from "./declarations/missing-const.ts";
import { missingFriend } from "./declarations/missing-friend.ts";
import { privateMember } from "./declarations/private-member.ts";
import { repeatedDeclaration } from "./declarations/repeated-declaration.ts";
import { returnType } from "./declarations/return-type.ts";
import { returnValue } from "./declarations/return-value.ts";
import { secondMain } from "./declarations/second-main.ts";
import { staticConstant } from "./declarations/static-constant.ts";
import { undeclaredMember } from "./declarations/undeclared-member.ts";
import { consoleCalls } from "./dialects/console-calls.ts";
import { exceptionMessage } from "./dialects/exception-message.ts";
import { extraQualification } from "./dialects/extra-qualification.ts";
import { foreignKeywords } from "./dialects/foreign-keywords.ts";
import { foreignNames } from "./dialects/foreign-names.ts";
import { memberNamedAsClass } from "./dialects/member-named-as-class.ts";
import { memberPointer } from "./dialects/member-pointer.ts";
import { nameClash } from "./dialects/name-clash.ts";
import { narrowing } from "./dialects/narrowing.ts";
import { cpp17, cpp20 } from "./dialects/newer-standard.ts";
import { secureFunctions } from "./dialects/secure-functions.ts";
import { streamComparison } from "./dialects/stream-comparison.ts";
import { temporaryReference } from "./dialects/temporary-reference.ts";
import { voidMain } from "./dialects/void-main.ts";
import { absentHeader } from "./includes/absent-header.ts";
import { circularInclude } from "./includes/circular-include.ts";
import { directive } from "./includes/directive.ts";
import { harmfulGuard } from "./includes/harmful-guard.ts";
import { includeSpelling } from "./includes/include-spelling.ts";
import { includedTwice } from "./includes/included-twice.ts";
import { includedUnit } from "./includes/included-unit.ts";
import { macroValue } from "./includes/macro-value.ts";
import { missingHeader } from "./includes/missing-header.ts";
import { missingStd } from "./includes/missing-std.ts";
import { ownHeader } from "./includes/own-header.ts";
import { sharedGuard } from "./includes/shared-guard.ts";
import { unpairedEndif } from "./includes/unpaired-endif.ts";
import type { Mend } from "./mend.ts";
import { bareCondition } from "./punctuation/bare-condition.ts";
import { bracket } from "./punctuation/bracket.ts";
import { caseBlock } from "./punctuation/case-block.ts";
import { closingBrace } from "./punctuation/closing-brace.ts";
import { colon } from "./punctuation/colon.ts";
import { endl } from "./punctuation/endl.ts";
import { extraSemicolon } from "./punctuation/extra-semicolon.ts";
import { forHead } from "./punctuation/for-head.ts";
import { keyword } from "./punctuation/keyword.ts";
import { memberAccess } from "./punctuation/member-access.ts";
import { operator } from "./punctuation/operator.ts";
import { parenthesis } from "./punctuation/parenthesis.ts";
import { quoteKind } from "./punctuation/quote-kind.ts";
import { semicolon } from "./punctuation/semicolon.ts";
import { streamArrows } from "./punctuation/stream-arrows.ts";
import { unbracedBranch } from "./punctuation/unbraced-branch.ts";
import { unopenedBrace } from "./punctuation/unopened-brace.ts";
import { usingStd } from "./punctuation/using-std.ts";
import { wrongEnding } from "./punctuation/wrong-ending.ts";
import { backslashes } from "./text/backslashes.ts";
import { closingQuote } from "./text/closing-quote.ts";
import { commentMark } from "./text/comment-mark.ts";
import { mergeConflict } from "./text/merge-conflict.ts";
import { nestedComment } from "./text/nested-comment.ts";
import { pastedCharacters } from "./text/pasted-characters.ts";
import { pastedTwice } from "./text/pasted-twice.ts";
import { richText } from "./text/rich-text.ts";
import { strayKey } from "./text/stray-key.ts";
import { surroundingText } from "./text/surrounding-text.ts";
import { unclosedComment } from "./text/unclosed-comment.ts";
import { unmarkedComment } from "./text/unmarked-comment.ts";
import { utf16 } from "./text/utf16.ts";
import { webPage } from "./text/web-page.ts";
import { wrappedString } from "./text/wrapped-string.ts";

/** In the order in which a compiler meets faults, since an early one causes errors that look like later ones. */
export const MENDS: Mend[] = [
  ...[
    utf16,
    richText,
    mergeConflict,
    webPage,
    pastedCharacters,
    nestedComment,
    unclosedComment,
    strayKey,
    surroundingText,
    commentMark,
    unmarkedComment,
    wrappedString,
    closingQuote,
    backslashes,
  ],
  ...[
    directive,
    includeSpelling,
    absentHeader,
    macroValue,
    unpairedEndif,
    harmfulGuard,
    sharedGuard,
    includedUnit,
    circularInclude,
    includedTwice,
  ],
  ...[
    operator,
    usingStd,
    colon,
    bracket,
    forHead,
    bareCondition,
    parenthesis,
    closingBrace,
    unopenedBrace,
    extraSemicolon,
  ],
  ...[voidMain, foreignKeywords, extraQualification, consoleCalls, secureFunctions, foreignNames],
  ...[keyword, endl, ownHeader, missingStd, missingHeader],
  ...[
    wrongEnding,
    streamArrows,
    semicolon,
    unbracedBranch,
    caseBlock,
    memberPointer,
    memberAccess,
    quoteKind,
    pastedTwice,
  ],
  ...[
    missingFriend,
    repeatedDeclaration,
    returnType,
    returnValue,
    memberDefinition,
    undeclaredMember,
    lateFunction,
    arrayBound,
    classConstant,
    copiedStream,
    missingConst,
    privateMember,
  ],
  ...[nameClash, memberNamedAsClass, temporaryReference, streamComparison, exceptionMessage, narrowing],
  ...[secondMain, definedInHeader, inlineInUnit, emptyDestructor, staticConstant, cpp17, cpp20],
];
