import { expect, test } from "vitest";
import { sourcesOf } from "#testing/snippets";

test.each(["\n", "\r\n", " \t\n", " // the guard\n"])(
  "the line after a #define that ends in %j is code",
  async (end) => {
    const lines = [
      "#ifndef A_H",
      "#define A_H",
      '#include "b.h"',
      "#define QUIET",
      "class A {};",
      "#endif",
      "",
    ];
    const [source] = await sourcesOf({ "a.h": lines.join(end) });
    expect([source?.includes[0]?.path, source?.classes[0]?.name]).toEqual(["b.h", "A"]);
  },
);
