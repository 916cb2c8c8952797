import { SingleBar } from "cli-progress";
import type { Progress } from "#workflows/grade-class";

/** A bar on a terminal. A log gets a plain line now and then. */
export function showProgress(total: number): Progress {
  if (process.stderr.isTTY && process.env.TERM !== "dumb") {
    const format = "Grading {bar} {value}/{total}, {duration_formatted}";
    const bar = new SingleBar({
      format,
      barsize: 30,
      barCompleteChar: "█",
      barIncompleteChar: "░",
      clearOnComplete: true,
      linewrap: true,
    });
    bar.start(total, 0);
    return { advance: () => bar.increment(), stop: () => bar.stop() };
  }
  let [done, toldAt] = [0, Date.now()];
  return {
    advance() {
      if (++done === total || Date.now() - toldAt < 5000) return;
      console.error(`Graded ${done} of ${total}.`);
      toldAt = Date.now();
    },
    stop() {},
  };
}
