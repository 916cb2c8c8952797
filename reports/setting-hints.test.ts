import { expect, test } from "vitest";
import { lineOf, resultsOf } from "#testing/exported-results";
import { renderClass } from "./html/class/page.tsx";
import { settingHints } from "./setting-hints.ts";

const classOf = (...orders) =>
  resultsOf(
    ...orders.map((order, nth) => ({
      id: `student-${nth}`,
      lines: [lineOf("order", order ? "fail" : "pass"), lineOf("walls", "pass")],
      fit: order && { settings: { order }, isStock: order === "NESW" },
    })),
  );

test.each([
  [["SENW", "SENW", "SENW", undefined], ["3 of 4 graded follow settings.order: SENW"]],
  [["SENW", "SENW", "SENW", "WENS", "WENS", undefined], []],
  [["SENW", "SENW"], []],
])("a setting is named only when most of a class follows it: %j", (orders, hints) => {
  expect(settingHints(classOf(...orders))).toEqual(hints);
});

test("the class page names the setting, and the work that fits the stock handout", () => {
  const page = renderClass(classOf("SENW", "SENW", "SENW", "NESW"));
  expect(page).toContain("settings.order: SENW");
  expect(page).toMatch(/student-3<\/a> fits the stock handout/);
});
