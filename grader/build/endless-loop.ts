import type { Run } from "../sandbox/protocol.ts";
import type { Place, Source } from "../source/source.ts";
import { insertAt, type Splice } from "../source/splice.ts";

const LOOPS = ["while_statement", "do_statement", "for_statement", "for_range_loop"];

/** Finds the loop in which a program hangs. Where the program was stopped is chance, so it tells nothing. */
export interface LoopCounters {
  /** For a copy that ends when one loop has made too many turns in a row. */
  splices: Map<Source, Splice[]>;
  /** The loop that ended a run of that copy. */
  loopOf(run: Run | undefined): Place | undefined;
}

/** `turns` is more than any loop of a right program makes. */
export function loopCounters(sources: Source[], turns: number): LoopCounters {
  const places: Place[] = [];
  const splicesOf = ({ name, root }: Source): Splice[] =>
    root.all(...LOOPS).flatMap((loop) => {
      const body = loop.field("body");
      if (!body) return [];
      const nth = places.push({ file: name, line: loop.line }) - 1;
      const stop = `__builtin_printf("grader-loop-${nth}\\n"), __builtin_exit(0)`;
      return [
        insertAt(loop.start, "{ long grader_turns = 0; "),
        insertAt(body.start, `{ if (++grader_turns > ${turns}) ${stop}; `),
        insertAt(body.end, "}"),
        insertAt(loop.end, "}"),
      ];
    });
  return {
    splices: new Map(sources.map((source) => [source, splicesOf(source)])),
    loopOf: (run) => places[Number(/grader-loop-(\d+)/.exec(run?.output ?? "")?.[1])],
  };
}
