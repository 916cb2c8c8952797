import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { usualPath, usualText } from "#grader/similarity/usual";
import { isHeldOut } from "./corpus.ts";
import { printFigures } from "./figures.ts";
import { printScale } from "./scale.ts";
import { Subject } from "./subject.ts";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: "2" },
    tuning: { type: "boolean" },
    scale: { type: "string" },
    "write-usual": { type: "boolean" },
  },
});

if (values.scale) await printScale(values.scale);
else {
  for (const id of ["findexit", "creature"] as const) {
    const subject = await Subject.open(id, (solution) => !(values.tuning && isHeldOut(solution)));
    if (values["write-usual"]) writeFileSync(usualPath(id), usualText(subject.usual()));
    else if (!(await printFigures(subject, Number(values.seed)))) process.exitCode = 1;
  }
}
