import { expect, test } from "vitest";
import { sourcesOf } from "#testing/snippets";

const either = (condition) => `${condition}\nint on;\n#else\nint off;\n#endif\n`;

async function liveIn(code, others = {}) {
  const [{ root, text }] = await sourcesOf({ "maze.cpp": code, ...others });
  expect(root.end).toBe(text.length);
  return root
    .all("declaration")
    .map((node) => node.field("declarator").text)
    .join(" ");
}

test.each([
  [either("//#define DEBUG\n#ifdef DEBUG"), "off"],
  [either("/*\n#define DEBUG\n*/\n#ifdef DEBUG"), "off"],
  [either('#define OPEN "/*"\n#define DEBUG\n#ifdef DEBUG'), "on"],
  [either("#if 0\n#define DEBUG\n#endif\n#ifdef DEBUG"), "off"],
  [either("#define DEBUG 0 // off\n#if DEBUG"), "off"],
  [either("#define DEBUG false\r\n#if DEBUG\r"), "off"],
  [either("#define DEBUG 0\n#ifdef DEBUG"), "on"],
  [either("#define LEVEL 2\n#define DEBUG (LEVEL > 1)\n#if DEBUG && \\\n !defined(QUIET)"), "on"],
  [either("#define DEBUG\n#undef DEBUG\n#ifdef DEBUG"), "off"],
  [either("#ifndef DEBUG"), "on"],
  [either("#ifndef DEBUG\n#define DEBUG 0\n#endif\n#if DEBUG"), "off"],
  [`${either("#ifdef DEBUG")}#define DEBUG\n`, "off"],
  [either("#if 0\nit's not C++ {\n#if 1\n#else\n#endif\n#elif 1"), "on"],
  [either("#if 0\n#elif 0"), "off"],
  [either("#if 1\nint first;\n#elif 1"), "first"],
  [either("#ifdef _WIN32"), "off"],
  [either("#if __cplusplus > 201103L"), "on off"],
  [either("#if defined(__GNUC__) && 0"), "off"],
  [either("#ifdef __GNUC__\n#define DEBUG\n#endif\n#ifdef DEBUG"), "on off"],
  [either("#define LOOP LOOP + LOOP\n#if LOOP"), "on off"],
  ["#ifdef MAZE_H\n#define MAZE_H\nint guarded;\n#endif\n", "guarded"],
])("in %j, the parser sees: %s", async (code, live) => {
  expect(await liveIn(code)).toBe(live);
});

test("a macro comes from an included header, and not from another unit", async () => {
  const header = "#ifndef _MAZE_H\n#define _MAZE_H\n#define DEBUG 0\n#endif\n";
  expect(await liveIn(either('#include "maze.h"\n#if DEBUG == 0'), { "maze.h": header })).toBe("on");
  expect(await liveIn(either("#ifdef DEBUG"), { "proj5.cpp": "#define DEBUG\n" })).toBe("off");
});
