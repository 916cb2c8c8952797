import { check } from "./check.ts";
import { leftOut, on } from "./main-check.ts";

export const instantiatesMaze = check({
  needs: ["main"],
  runs: true,
  *judge({ main }, { provided: { className } }) {
    const { opened, runs, places } = main;
    const place = places.construction ?? places.main;
    const without = runs.find(({ stream }) => stream === undefined);
    if (without) {
      yield leftOut(main, {
        ...(!opened && places.construction
          ? { kind: "stops-without-file", mistake: "stops without the file" }
          : { mistake: `builds no ${className}` }),
        message: `main never builds a ${className} from the file.`,
        ...place,
        ...on(without),
      });
    } else if (
      runs.some(
        ({ stream, fileWasOpen }) => stream === "other-content" || (stream === "not-open" && fileWasOpen),
      )
    ) {
      const message = `main builds its ${className} from another stream than the file that it opened.`;
      yield { mistake: "uses another stream", message, ...place };
    }
  },
});
