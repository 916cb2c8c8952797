import { ClassFolder } from "./class-folder.ts";
import { drawReports } from "./draw-reports.ts";
import { judgeWaiting } from "./judge-copies.ts";

/** Opens an output folder of any release, judges the TAs' copies that wait, and redraws whatever is out of date. */
export async function openFolder(outDir: string): Promise<ClassFolder> {
  const folder = new ClassFolder(outDir);
  await judgeWaiting(folder);
  return drawReports(folder);
}
