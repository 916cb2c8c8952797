import { check } from "./check.ts";
import { leftOut } from "./main-check.ts";

export const opensFile = check({
  needs: ["main"],
  runs: true,
  *judge({ main }, { provided }) {
    const { opened, runs, places } = main;
    const place = places.stream ?? places.main;
    if (main.constructorReadsItself && provided.takesStream) {
      yield {
        kind: "no-stream",
        mistake: "hands over no stream",
        message: "main does not hand the constructor an open file.",
        ...place,
      };
    } else if (!opened) {
      yield leftOut(main, {
        kind: "never-opens",
        mistake: "never opens the file",
        message: "main never opens the maze file.",
        ...place,
      });
    } else if (runs.some(({ stream }) => stream === "partly-read")) {
      const message = "main reads from the file before it hands it to the constructor.";
      yield { mistake: "reads from the file first", message, ...place };
    } else if (runs.some(({ stream, fileWasOpen }) => stream === "not-open" && !fileWasOpen)) {
      yield {
        mistake: "file is not open",
        message: "The file is not open when main hands it to the constructor.",
        ...place,
      };
    }
  },
});
