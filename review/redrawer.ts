import { execa } from "execa";
import { packageFile } from "#grader/package-files";

/** How long the TA must pause before the reports are redrawn. */
const PAUSE_MS = 1000;

/** Redraws the reports on disk behind the saves. It does so in a process of its own, so that no key waits for it. */
export class Redrawer {
  /** Why the reports are out of date, if the last redrawing failed. */
  trouble?: string;
  /** True from a change until the reports show it. */
  isDue = false;
  #timer?: NodeJS.Timeout;
  #running?: { stop: AbortController; ended: Promise<void> };

  constructor(private readonly outDir: string) {}

  /** Tells it that the folder has changed. */
  schedule(): void {
    this.isDue = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#start(), PAUSE_MS).unref();
  }

  /** Ends any redrawing. `isDue` then says whether the reports are still out of date. */
  async stop(): Promise<void> {
    clearTimeout(this.#timer);
    this.#running?.stop.abort();
    await this.#running?.ended;
  }

  #start(): void {
    if (this.#running) {
      this.schedule();
      return;
    }
    this.isDue = false;
    const stop = new AbortController();
    const script = packageFile("dist/cli/redraw-process.js");
    const child = execa(process.execPath, [script, this.outDir], {
      cancelSignal: stop.signal,
      reject: false,
    });
    const ended = child.then(({ failed, stdout }) => {
      this.#running = undefined;
      this.trouble = stdout || (failed && !stop.signal.aborted ? "the redrawing was cut off" : undefined);
      this.isDue ||= failed || stdout !== "";
    });
    this.#running = { stop, ended };
  }
}
