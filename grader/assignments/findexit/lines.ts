import type { Lines } from "#grader/judging/judge";
import type { Found } from "./checks/check.ts";
import { className } from "./checks/class-name.ts";
import { constructorBuildsMaze } from "./checks/constructor-builds-maze.ts";
import { constructorParameters } from "./checks/constructor-parameters.ts";
import { crash } from "./checks/crash.ts";
import { dataMembers } from "./checks/data-members.ts";
import { fileNames } from "./checks/file-names.ts";
import { findExitSignature } from "./checks/findexit-signature.ts";
import { foundFlag } from "./checks/found-flag.ts";
import { functionComments } from "./checks/function-comments.ts";
import { headerComment } from "./checks/header-comment.ts";
import { includeGuards } from "./checks/include-guards.ts";
import { inputFilename } from "./checks/input-filename.ts";
import { instantiatesMaze } from "./checks/instantiates-maze.ts";
import { invokesFindExit } from "./checks/invokes-findexit.ts";
import { lookAhead } from "./checks/look-ahead.ts";
import { noReturnBreak } from "./checks/no-return-break.ts";
import { opensFile } from "./checks/opens-file.ts";
import { order } from "./checks/order.ts";
import { outcomeMessage } from "./checks/outcome-message.ts";
import { printOutput } from "./checks/print-output.ts";
import { printPlacement } from "./checks/print-placement.ts";
import { recursion } from "./checks/recursion.ts";
import { termination } from "./checks/termination.ts";
import { visited } from "./checks/visited.ts";
import { walls } from "./checks/walls.ts";
import type { Edition } from "./edition.ts";
import type { Observations } from "./observe/observations.ts";
import { PAYMENTS } from "./payments.ts";

/** A line comes after those that may pay for it. */
const CHECKS = {
  "class-name": className,
  "include-guards": includeGuards,
  "constructor-parameters": constructorParameters,
  "constructor-builds-maze": constructorBuildsMaze,
  "findexit-signature": findExitSignature,
  "found-flag": foundFlag,
  walls,
  visited,
  "look-ahead": lookAhead,
  order,
  recursion,
  "print-placement": printPlacement,
  termination,
  "print-output": printOutput,
  "opens-file": opensFile,
  "input-filename": inputFilename,
  "instantiates-maze": instantiatesMaze,
  "invokes-findexit": invokesFindExit,
  "outcome-message": outcomeMessage,
  crash,
  "other.no-return-break": noReturnBreak,
  "other.data-members": dataMembers,
  "other.file-names": fileNames,
  "other.header-comment": headerComment,
  "other.function-comments": functionComments,
};

export type Line = keyof typeof CHECKS;

export const LINES: Lines<Observations, Edition, Found> = { checks: CHECKS, payments: PAYMENTS };
