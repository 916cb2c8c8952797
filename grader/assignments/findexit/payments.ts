import type { Payment } from "../../judging/judge.ts";

const UNEXPLORED = { recursion: ["gives up with cells unexplored"] };
const NO_VERDICT = { "outcome-message": ["has no search to tell of"] };
const NO_SEARCH = { "invokes-findexit": ["stops before the search"], ...NO_VERDICT };

/** Which line pays for which, so that one mistake costs one line. */
export const PAYMENTS: Payment[] = [
  {
    payer: "class-name",
    when: ["no class"],
    covers: { "other.data-members": "all" },
    why: "There is no class",
  },
  {
    payer: "constructor-parameters",
    covers: { "opens-file": ["hands over no stream"] },
    why: "The constructor takes no stream alone",
  },
  {
    payer: "findexit-signature",
    when: ["no search function"],
    covers: { "other.no-return-break": "all" },
    why: "There is no search to read",
  },
  {
    payer: "found-flag",
    when: ["flag is false after the exit", "flag is true without an exit"],
    covers: { termination: ["ignores what its calls return"] },
    why: "The search cannot stop while it loses its result",
  },
  {
    payer: "walls",
    covers: { "print-placement": ["prints on walls that it enters"] },
    why: "The search takes walls for new cells",
  },
  {
    payer: "visited",
    when: ["explores cells again"],
    covers: { "print-placement": ["prints on visited cells"] },
    why: "The search takes visited cells for new ones",
  },
  {
    payer: "visited",
    when: ["marks another cell"],
    covers: UNEXPLORED,
    why: "A misplaced crumb cuts cells off",
  },
  {
    payer: "look-ahead",
    when: ["peeks at the exit"],
    covers: { order: ["changes its order beside the exit"] },
    why: "The order only changes when the search sees the exit next door",
  },
  {
    payer: "order",
    when: ["moves to a cell that is no neighbour", "repeats a move"],
    covers: UNEXPLORED,
    why: "A wrong move leaves cells unexplored",
  },
  {
    payer: "opens-file",
    when: ["never opens the file"],
    covers: {
      "input-filename": ["opens no file"],
      "instantiates-maze": ["stops without the file"],
      ...NO_SEARCH,
    },
    why: "main opens no file",
  },
  {
    payer: "input-filename",
    when: ["opens no file"],
    covers: { "instantiates-maze": ["stops without the file"], ...NO_SEARCH },
    why: "The program reads no file",
  },
  { payer: "instantiates-maze", covers: NO_SEARCH, why: "main stops before it has a maze" },
  { payer: "invokes-findexit", covers: NO_VERDICT, why: "main starts no search" },
];
