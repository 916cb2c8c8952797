// Redraws the reports of the folder that its argument names, and prints why if it cannot.
import { constants, setPriority } from "node:os";
import { ClassFolder } from "#workflows/class-folder";
import { drawReports } from "#workflows/draw-reports";
import { diskTroubleIn } from "./disk-trouble.ts";

try {
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // It already runs lower than that.
}

try {
  await drawReports(new ClassFolder(process.argv[2] ?? ""));
} catch (error) {
  console.log(diskTroubleIn(error) ?? (error as Error).message);
}
