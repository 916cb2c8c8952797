import { check } from "./check.ts";
import { leftOut } from "./main-check.ts";

export const inputFilename = check({
  needs: ["main"],
  runs: true,
  *judge({ main }, { files }) {
    const { supply, opened, places } = main;
    if (supply.input !== undefined) {
      const message = `The program takes the file's name from the keyboard or the command line; it must read ${files.input}.`;
      yield { mistake: "asks for the name", message, ...places.main };
    } else if (supply.alias !== undefined) {
      const message = `The program reads "${supply.alias}", not "${files.input}".`;
      yield { mistake: `reads ${supply.alias}`, message, ...places.fileName };
    } else if (!opened) {
      const named = places.stream
        ? { kind: "opens-no-file" as const, mistake: "opens no file" }
        : { mistake: "reads no file" };
      yield leftOut(main, { ...named, message: `The program never reads ${files.input}.`, ...places.main });
    }
  },
});
