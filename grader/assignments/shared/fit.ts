import type { Fit } from "#grader/model/examination";

/** By setting, a value as the rubric file would give it. */
export type SettingValues = Record<string, string | undefined>;

/** `seen` has the settings that a submission was observed to follow. Undefined if they are all the edition's. */
export function fitOf(seen: SettingValues, edition: SettingValues, stock: SettingValues): Fit | undefined {
  const observed = Object.entries(seen).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const other = observed.filter(([setting, value]) => value !== edition[setting]);
  if (other.length === 0) return undefined;
  const changed = observed.filter(([setting]) => edition[setting] !== stock[setting]);
  const isStock = changed.length > 0 && changed.every(([setting, value]) => value === stock[setting]);
  return { settings: Object.fromEntries(other), isStock };
}
