import { expect, test } from "vitest";
import { walledIn } from "#reference/findexit/maze";
import { readOnce } from "./known-traces.ts";

const read = (maze, reading, trace) => readOnce(maze, reading, Buffer.from(trace), () => ({}));

test("a trace is read again only on another maze, for another reading, or with other bytes", () => {
  const maze = walledIn(["OE"]);
  const first = read(maze, "search", [1, 200]);
  expect(read(maze, "search", [1, 201])).not.toBe(first);
  expect(read(maze, "array", [1, 200])).not.toBe(first);
  expect(read(walledIn(["OO"]), "search", [1, 200])).not.toBe(first);
  expect(read(maze, "search", [1, 200])).toBe(first);
});

test("a common trace stays while rare ones are forgotten", () => {
  const maze = walledIn(["OE"]);
  const [common, rare] = [read(maze, "search", "common"), read(maze, "search", "rare")];
  for (let nth = 0; nth < 50; nth++) {
    read(maze, "search", [nth]);
    expect(read(maze, "search", "common")).toBe(common);
  }
  expect(read(maze, "search", "rare")).not.toBe(rare);
});
