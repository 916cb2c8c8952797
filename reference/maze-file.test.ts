import { expect, test } from "vitest";
import { readMaze as readCreature } from "./creature/read.ts";
import { readMaze as readFindExit } from "./findexit/read.ts";

const READERS = [
  ["FindExit", readFindExit, "2 3\nOOX\nXOE\n"],
  ["Creature", readCreature, "4 3\n1 3\nxxxx\nx   \nxxxx\n"],
];

const SAVED_AS = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "CR alone": (text) => text.replaceAll("\n", "\r"),
  "no final newline": (text) => text.trimEnd(),
  "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  "trailing spaces stripped": (text) => text.replace(/ +$/gm, ""),
  "a byte order mark": (text) => `\uFEFF${text}`,
  "blank lines": (text) => `\n${text.replaceAll("\n", "\n\n")}`,
  "a title": (text) => `My first maze\n${text}`,
  "a comma in the size": (text) => text.replace(" ", ", "),
  "upper case": (text) => text.toUpperCase(),
  "lower case": (text) => text.toLowerCase(),
};

for (const [assignment, read, clean] of READERS) {
  test.each(Object.entries(SAVED_AS))(`a ${assignment} maze saved with %s is the same maze`, (_, save) => {
    expect(read(save(clean))).toEqual(read(clean));
  });

  test.each(["", "\n\n", "no numbers here\n"])(`a ${assignment} file of %j is refused`, (text) => {
    expect(() => read(text)).toThrow("line 1: a maze file starts with its size");
  });
}
