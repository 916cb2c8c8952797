import { expect, test } from "vitest";
import { sourcesOf } from "#testing/snippets";
import { isGenerated } from "./generated.ts";

test.each([
  ["pch.cpp", '#include "pch.h"\n', true],
  ["StdAfx.h", "#pragma once\n#include <iostream>\n", true],
  ["pch.cpp", "int helper() { return 1; }\n", false],
  ["constants.h", "const int SIZE = 10;\n", false],
])("%s holding %j is generated: %s", async (name, text, expected) => {
  expect((await sourcesOf({ [name]: text })).map(isGenerated)).toEqual([expected]);
});
