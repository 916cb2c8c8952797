import { nameOf, sameCell } from "#reference/grid";
import { check } from "./check.ts";
import { leftOut, on } from "./main-check.ts";

export const invokesFindExit = check({
  needs: ["main", "takesColumnFirst"],
  runs: true,
  *judge({ main, takesColumnFirst }, { rules, provided }) {
    const { runs, places } = main;
    const { name } = provided.findExit;
    for (const run of runs) {
      const at = { ...(places.search ?? places.main), ...on(run) };
      const [first, second] = run.starts;
      const given = first?.cell ?? rules.start;
      const cell = takesColumnFirst && first?.cell ? { row: given.col, col: given.row } : given;
      if (!first) {
        yield leftOut(main, {
          ...(run.stream === undefined && places.search
            ? { kind: "stops-before-search", mistake: "stops before the search" }
            : { mistake: "starts no search" }),
          message: `main never calls ${name}.`,
          ...at,
        });
      } else if (!sameCell(cell, rules.start)) {
        const message = `main starts the search at ${nameOf(cell)}, not at ${nameOf(rules.start)}.`;
        yield { mistake: `starts at ${nameOf(cell)}`, message, ...at };
      } else if (second)
        yield { mistake: "searches more than once", message: `main calls ${name} more than once.`, ...at };
    }
  },
});
