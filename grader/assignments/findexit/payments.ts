import type { Payment } from "#grader/judging/judge";
import type { Line } from "./lines.ts";

/** The faults that a payment names. */
export type Kind =
  | "no-class"
  | "no-stream"
  | "no-search-function"
  | "wrong-flag"
  | "ignores-results"
  | "prints-in-entered-wall"
  | "explores-again"
  | "prints-on-visited"
  | "misplaced-mark"
  | "unexplored"
  | "peeks-at-exit"
  | "reorders-beside-exit"
  | "stray-move"
  | "never-opens"
  | "opens-no-file"
  | "stops-without-file"
  | "stops-before-search"
  | "still-searching"
  | "no-search-to-tell-of";

type Covers = Payment<Line, Kind>["covers"];

const UNEXPLORED: Covers = { recursion: ["unexplored"] };
const NO_VERDICT: Covers = { "outcome-message": ["no-search-to-tell-of"] };
const NO_SEARCH: Covers = { "invokes-findexit": ["stops-before-search"], ...NO_VERDICT };
const NO_MAZE: Covers = { "instantiates-maze": ["stops-without-file"], ...NO_SEARCH };

/** Which line pays for which, so that one mistake costs one line. */
export const PAYMENTS: Payment<Line, Kind>[] = [
  {
    payer: "class-name",
    when: ["no-class"],
    covers: { "other.data-members": "all" },
    why: "There is no class",
  },
  {
    payer: "constructor-parameters",
    covers: { "opens-file": ["no-stream"] },
    why: "The constructor takes no stream alone",
  },
  {
    payer: "findexit-signature",
    when: ["no-search-function"],
    covers: { "other.no-return-break": "all" },
    why: "There is no search to read",
  },
  {
    payer: "found-flag",
    when: ["wrong-flag"],
    covers: { termination: ["ignores-results"] },
    why: "The search cannot stop while it loses its result",
  },
  {
    payer: "walls",
    covers: { "print-placement": ["prints-in-entered-wall"] },
    why: "The search takes walls for new cells",
  },
  {
    payer: "visited",
    when: ["explores-again"],
    covers: { "print-placement": ["prints-on-visited"] },
    why: "The search takes visited cells for new ones",
  },
  { payer: "visited", when: ["misplaced-mark"], covers: UNEXPLORED, why: "A misplaced crumb cuts cells off" },
  {
    payer: "look-ahead",
    when: ["peeks-at-exit"],
    covers: { order: ["reorders-beside-exit"] },
    why: "The order only changes when the search sees the exit next door",
  },
  { payer: "order", when: ["stray-move"], covers: UNEXPLORED, why: "A wrong move leaves cells unexplored" },
  {
    payer: "opens-file",
    when: ["never-opens"],
    covers: { "input-filename": ["opens-no-file"], ...NO_MAZE },
    why: "main opens no file",
  },
  { payer: "input-filename", when: ["opens-no-file"], covers: NO_MAZE, why: "The program reads no file" },
  { payer: "instantiates-maze", covers: NO_SEARCH, why: "main stops before it has a maze" },
  { payer: "invokes-findexit", covers: NO_VERDICT, why: "main starts no search" },
  {
    payer: "invokes-findexit",
    covers: { "outcome-message": ["still-searching"] },
    why: "main never stops searching",
  },
];
