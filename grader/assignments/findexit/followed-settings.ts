import { ifSeen } from "#grader/judging/check";
import { definesMain } from "#grader/source/source";
import { type Heading, nameOf } from "#reference/grid";
import type { SettingValues } from "../shared/fit.ts";
import type { Edition } from "./edition.ts";
import type { Observing } from "./observe/observe.ts";
import { typeOf } from "./parts/provided-header.ts";

export function settingsOf({ rules, provided, files }: Edition): SettingValues {
  const grid = provided.members.find(({ name }) => name === provided.grid);
  return {
    header: headerText(provided.className, provided.findExit.name, grid?.type),
    driver: files.driver,
    inputFile: files.input,
    order: rules.orderInFile ? "file" : orderText(rules.order),
    start: nameOf(rules.start),
    "symbols.wall": JSON.stringify(rules.symbols.wall),
    "symbols.visited": JSON.stringify(rules.symbols.visited),
  };
}

/** The settings under which a submission would be right, as far as it showed them. */
export function followedSettings(observing: Observing, { rules, files }: Edition): SettingValues {
  const { alone, runner, observations } = observing;
  const { mazeClass, findExit, grid, sources = [] } = ifSeen(observations.parts) ?? {};
  const [start] = alone?.main?.runs[0]?.starts ?? [];
  const corner = alone?.constructions.at(-1)?.array?.[0]?.[0];
  const crumb = alone?.flags.all.findLast(({ changes }) => changes.length > 0)?.changes[0]?.symbol;
  return {
    header: mazeClass && findExit && headerText(mazeClass.name, findExit.name, grid && typeOf(grid, sources)),
    driver: sources.find(definesMain)?.name,
    inputFile:
      runner?.supply.alias ?? (alone?.main?.opened && !runner?.supply.input ? files.input : undefined),
    order: orderOf(observing, rules.orderInFile),
    start: start?.cell && !alone?.takesColumnFirst ? nameOf(start.cell) : undefined,
    "symbols.wall":
      corner && corner !== "?" && alone?.layout.origin === 1 ? JSON.stringify(corner) : undefined,
    "symbols.visited": crumb && JSON.stringify(crumb),
  };
}

function orderOf({ alone }: Observing, isInFile: boolean): string | undefined {
  if (alone?.readsOtherForm && !isInFile) return "file";
  if (alone?.descent?.kind !== "traced") return undefined;
  const { keepsOneOrder, tried } = alone.searches.habits;
  return keepsOneOrder ? orderText(tried) : isInFile ? "file" : undefined;
}

function orderText(order: readonly Heading[]): string {
  return order.every((move) => move.length === 1) ? order.join("") : `[${order.join(", ")}]`;
}

function headerText(className: string, search: string, grid = "no array"): string {
  return `(one with class ${className}, ${search} and ${grid})`;
}
