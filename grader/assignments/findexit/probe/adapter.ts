import type { Speedups } from "#grader/build/toolchain";
import type { Definition } from "#grader/source/calls";
import { isFileName, isStream } from "#grader/source/declarator";
import { cellNamesOf, integersOf } from "../../shared/parts.ts";
import { type ArgumentFor, argumentsOf } from "../../shared/write-call.ts";
import type { Edition } from "../edition.ts";
import { constructorOpensStream, flagOf, outcomeOf, type SolutionParts } from "../parts/solution-parts.ts";

/** The macros by which probe/adapter.h reaches the student's class. Undefined if a part cannot be called. */
export function adapterOf(
  parts: SolutionParts,
  { files }: Edition,
  { wholeObject }: Speedups,
): string | undefined {
  const { mazeClass, construct, print, findExit, grid, counts, order, sources } = parts;
  const sizes = construct ? integersOf(construct).slice(0, 2) : [];
  const call = (target: Definition | undefined, argumentFor: ArgumentFor): string | undefined => {
    const given = target && argumentsOf(target, sources, argumentFor);
    return target ? (given === undefined ? undefined : `GRADER_MAZE.${target.name}(${given})`) : "";
  };
  const constructorArguments = construct
    ? argumentsOf(construct, sources, (each) => {
        if (isStream(each)) return "grader_in";
        if (isFileName(each)) return "grader_name";
        return sizes.length === 2 && sizes.includes(each)
          ? `grader_sizes[${sizes.indexOf(each)}]`
          : undefined;
      })
    : "";
  const searching = call(findExit, (each) => {
    if (!findExit) return undefined;
    if (each === flagOf(findExit)) return `*static_cast<${each.type.base}*>(grader_flag)`;
    return cellNamesOf(each, sources)
      ? "{grader_r, grader_c}"
      : ["grader_r", "grader_c"][integersOf(findExit).indexOf(each)];
  });
  const isResult = findExit && searching && outcomeOf(findExit) === "result";
  const macros = {
    CLASS: mazeClass?.fullName,
    FILE: JSON.stringify(files.input),
    STREAM: /^(f|io)stream$/.test(construct?.parameters.find(isStream)?.type.base ?? "")
      ? "fstream"
      : "ifstream",
    OPENS_STREAM: constructorOpensStream(parts),
    READS_SIZES: sizes.length === 2,
    CONSTRUCT: constructorArguments && `(${constructorArguments})`,
    PRINT: call(print, () => undefined),
    FIND_EXIT: isResult ? `*static_cast<bool*>(grader_flag) = ${searching}` : searching,
    IS_PLAIN_ARRAY: wholeObject && grid?.type.bounds.length === 2 && !grid.isStatic,
    COUNTS: counts.map((member) => `GRADER_COUNT(${member.name})`).join(" "),
    ...(grid && { GRID: grid.name }),
    ...(order && { ORDER: order.name }),
  };
  if (Object.values(macros).includes(undefined)) return undefined;
  const lines = Object.entries(macros).map(([name, value]) => `#define GRADER_${name} ${value}\n`);
  return `${lines.join("")}#include "grader-adapter.h"\n`;
}
