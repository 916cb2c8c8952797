import { constants } from "node:os";

let onSignal: (() => void) | undefined;

/** Exiting, unlike dying by the signal, ends the children and removes the scratch folder. */
export function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      if (!onSignal) process.exit(128 + constants.signals[signal]);
      onSignal();
      onSignal = undefined;
    });
  }
}

/** Takes over one signal, for a command that must first finish what it is saving. A second one exits. */
export function nextSignal(): Promise<void> {
  return new Promise((resolve) => {
    onSignal = resolve;
  });
}
