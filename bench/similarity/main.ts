import { parseArgs } from "node:util";
import { printFigures } from "./figures.ts";
import { printScale } from "./scale.ts";
import { Subject } from "./subject.ts";

const { values } = parseArgs({
  options: { seed: { type: "string", default: "2" }, scale: { type: "string" } },
});

if (values.scale) await printScale(values.scale);
else
  for (const id of ["findexit", "creature"] as const)
    if (!(await printFigures(await Subject.open(id), Number(values.seed)))) process.exitCode = 1;
