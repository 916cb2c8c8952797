import type { Lines, Payment } from "../../judging/judge.ts";
import { aboutTheSearch } from "./checks/about-the-search.ts";
import { atExit } from "./checks/at-exit.ts";
import type { Found, Kind } from "./checks/check.ts";
import { documented } from "./checks/documented.ts";
import { edgeCases } from "./checks/edge-cases.ts";
import { creatureInterface } from "./checks/interface.ts";
import { marks } from "./checks/marks.ts";
import { memory } from "./checks/memory.ts";
import { noPath } from "./checks/no-path.ts";
import { printsLocation } from "./checks/prints-location.ts";
import { recursion } from "./checks/recursion.ts";
import { samplePath } from "./checks/sample-path.ts";
import { uniquePath } from "./checks/unique-path.ts";
import { validPath } from "./checks/valid-path.ts";
import { warnings } from "./checks/warnings.ts";
import type { Edition } from "./edition.ts";
import type { Observations } from "./observe/observations.ts";

/** Each comes after those that may pay for it. */
const checks = {
  interface: creatureInterface,
  "at-exit": atExit,
  "prints-location": printsLocation,
  "sample-path": aboutTheSearch(samplePath),
  "unique-path": aboutTheSearch(uniquePath),
  "valid-path": aboutTheSearch(validPath),
  "no-path": aboutTheSearch(noPath),
  marks: aboutTheSearch(marks),
  recursion: aboutTheSearch(recursion),
  memory,
  warnings,
  documented,
  "edge-cases": edgeCases,
};

const payments: Payment<keyof typeof checks, Kind>[] = [
  {
    payer: "interface",
    when: ["solves a copy"],
    covers: { marks: ["marks missing"] },
    why: "The marks land on a copy of the maze",
  },
  {
    payer: "sample-path",
    covers: { marks: ["no picture"] },
    why: "The search never returned on the handout's maze",
  },
  {
    payer: "unique-path",
    covers: { recursion: ["recursion never reached"] },
    why: "The search never gets as far as its recursive call",
  },
  { payer: "unique-path", covers: { memory: ["never finishes"] }, why: "The search finished on no maze" },
];

export const LINES: Lines<Observations, Edition, Found> = { checks, payments };
