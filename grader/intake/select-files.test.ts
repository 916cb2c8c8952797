import { expect, test, vi } from "vitest";
import { type Files, folderWith, inFolder, zipOf } from "#testing/downloads";
import { PROGRAM, takeIn, textsOf } from "#testing/intake";
import { parse } from "../source/parse.ts";

vi.mock("../source/parse.ts", { spy: true });

const { "maze.cpp": SOURCE, "maze.h": HEADER, "proj5.cpp": DRIVER } = PROGRAM;
const CLASS = { "maze.cpp": SOURCE, "maze.h": HEADER };
const EDITED = { ...PROGRAM, "maze.cpp": `${SOURCE}// edited\n` };

/** Each row gives the files to grade, then the files beside them that are not graded. */
test.each<[string, Files, Files]>([
  ["other cases and extensions", { "Maze.CC": SOURCE, "MAZE.hpp": HEADER, "Main.cxx": DRIVER }, {}],
  ["src and include", { "src/maze.cpp": SOURCE, "include/maze.h": HEADER, "src/proj5.cpp": DRIVER }, {}],
  ["a single file", { "all.cpp": `${HEADER}int main() {}` }, {}],
  ["a single file named for the class", { "maze.cpp": `${HEADER}int main() {}` }, { "test.cpp": DRIVER }],
  [
    "a single file and an older split version",
    { "proj5.cpp": `${HEADER}void Maze::Print() {} int main() {}` },
    inFolder("old", PROGRAM),
  ],
  [
    "a misnamed source and its backup",
    { "maze.h": HEADER, "final.cpp": SOURCE, "proj5.cpp": DRIVER },
    { "old/maze.cpp": EDITED["maze.cpp"] },
  ],
  [
    "a header that is only in the provided folder",
    { "maze.cpp": SOURCE, "provided/maze.h": HEADER, "proj5.cpp": DRIVER },
    {},
  ],
  ["empty files", { "maze.cpp": "", "maze.h": "", "proj5.cpp": "" }, {}],
  ["a driver too broken to parse", { ...CLASS, "run.cpp": "}} int main( {{" }, {}],
  ["misnamed class files", { "a.cpp": "void Maze::Print() {}", "b.h": HEADER, "c.cpp": "int main() {}" }, {}],
  [
    "a class under another name",
    {
      "lab.h": "class Lab { void Go(); };",
      "x.cpp": "void Lab::Go() {}",
      "main.cpp": '#include "lab.h"\nint main() {}',
    },
    {},
  ],
  [
    "members split over files",
    { ...PROGRAM, "search.cpp": "void Maze::FindExit() {}" },
    { "maze2.cpp": SOURCE },
  ],
  [
    "included headers and their sources",
    {
      ...CLASS,
      "proj5.cpp": `#include "lib/Util.h"\n${DRIVER}`,
      "lib/util.h": '#include "deep.h"\n',
      "lib/util.cpp": "int count;",
      "deep.h": "",
    },
    { "unused.h": "", "unused.cpp": "void unused() {}" },
  ],
  ["an include in a comment", { ...CLASS, "proj5.cpp": `// #include "gone.h"\n${DRIVER}` }, { "gone.h": "" }],
  ["the header that is included", PROGRAM, { "maze.hpp": `${HEADER}// other` }],
  ["a stray second main", PROGRAM, { "test.cpp": DRIVER, "main.cpp": `${DRIVER}// other` }],
  ["a main in a comment", { ...CLASS, "main.cpp": DRIVER }, { "proj5.cpp": "// Maze: int main() moved" }],
  [
    "a misnamed driver and a test",
    { ...CLASS, "driver.cpp": DRIVER },
    { "mazeTest.cpp": `${DRIVER}// test` },
  ],
  [
    "another project's main",
    { ...inFolder("p5", CLASS), "p5/run.cpp": DRIVER },
    { "main.cpp": "int main() {}" },
  ],
  ["a deeper copy", PROGRAM, inFolder("again", EDITED)],
  ["a backup folder", inFolder("work/maze", PROGRAM), inFolder("Backup 2", EDITED)],
  [
    "a build folder",
    inFolder("src", PROGRAM),
    { ...inFolder("build", EDITED), "cmake-build-debug/main.cpp": DRIVER },
  ],
  ["sources kept in a build folder", inFolder("Debug", PROGRAM), {}],
  [
    "a file manager's copy",
    PROGRAM,
    { "maze - Copy.cpp": "// spare", "maze.cpp.txt": "// spare", "._maze.cpp": "" },
  ],
  [
    "equal copies with other line ends",
    inFolder("a", PROGRAM),
    inFolder("b", { ...PROGRAM, "maze.h": HEADER.replace("\n", "\r\n") }),
  ],
  ["no source at all", {}, { makefile: "" }],
])("picks the files from %s", async (_, graded, others) => {
  const { sources, ignored, problem } = await takeIn(folderWith({ ...graded, ...others }));
  expect(problem).toBeUndefined();
  expect(sources.map(({ path }) => path).sort()).toEqual(Object.keys(graded).sort());
  expect(ignored).toHaveLength(Object.keys(others).length);
});

test.each<[string, Files, string[]]>([
  ["two folders", { ...inFolder("a", PROGRAM), ...inFolder("b", EDITED) }, ["a/maze.cpp", "b/maze.cpp"]],
  [
    "two folders that differ only in the driver",
    { ...inFolder("a", PROGRAM), ...inFolder("b", { ...PROGRAM, "proj5.cpp": `${DRIVER}// b` }) },
    ["a/proj5.cpp", "b/proj5.cpp"],
  ],
  [
    "two folders that differ throughout",
    { ...inFolder("a/src", PROGRAM), ...inFolder("b", { ...EDITED, "maze.h": `${HEADER}// b` }) },
    ["a/src/maze.cpp, a/src/maze.h", "b/maze.cpp, b/maze.h"],
  ],
  [
    "a browser's second download",
    { ...PROGRAM, "maze (1).cpp": EDITED["maze.cpp"] },
    ["maze (1).cpp", "maze.cpp"],
  ],
  ["two drivers", { ...CLASS, "one.cpp": DRIVER, "two.cpp": `${DRIVER}// two` }, ["one.cpp", "two.cpp"]],
  [
    "two misnamed sources",
    { "maze.h": HEADER, "proj5.cpp": DRIVER, "a.cpp": SOURCE, "b.cpp": EDITED["maze.cpp"] },
    ["a.cpp", "b.cpp"],
  ],
])("leaves %s to a TA, with whole programs to choose from", async (_, files, labels) => {
  const { sources, problem } = await takeIn(folderWith(files));
  expect(sources).toEqual([]);
  expect(problem?.kind).toBe("ambiguous");
  expect(problem?.candidates?.map(({ label }) => label)).toEqual(labels);
  expect(problem?.candidates?.map((candidate) => candidate.sources.length)).toEqual([3, 3]);
});

test("says why each file was ignored", async () => {
  const { ignored } = await takeIn(
    folderWith({
      ...PROGRAM,
      "Makefile-1": "",
      "test.cpp": DRIVER,
      "extra.h": "",
      "all.zip": await zipOf({ ...CLASS, "maze.cpp": "// old" }),
    }),
  );
  expect(ignored).toEqual([
    { name: "Makefile", path: "Makefile-1", reason: "The course's own recipe is used for building." },
    { name: "maze.cpp", path: "all.zip/maze.cpp", reason: "A second copy; maze.cpp was graded." },
    { name: "maze.h", path: "all.zip/maze.h", reason: "The same as maze.h." },
    { name: "extra.h", path: "extra.h", reason: "No graded file includes it." },
    { name: "test.cpp", path: "test.cpp", reason: "A second main; the one in proj5.cpp was graded." },
  ]);
});

test("keeps a number in a name when the student's code includes it so", async () => {
  const files = {
    "maze-2.h": HEADER,
    "maze.cpp": '#include "maze-2.h"\n',
    "part-1.h": "",
    "proj5.cpp": '#include "part-1.h"\nint main() {}',
  };
  expect(textsOf(await takeIn(folderWith(files)))).toEqual(files);
});

test("finds both of Creature's classes", async () => {
  const files = { ...CLASS, "Creature.h": "", "Creature.cpp": "", "assignment3.cpp": DRIVER };
  const wanted = { classes: ["creature", "maze"], drivers: ["main", "assignment3"] };
  expect(textsOf(await takeIn(folderWith(files), wanted))).toEqual(files);
});

test("parses C++ only when the names do not settle the choice", async () => {
  vi.mocked(parse).mockClear();
  await takeIn(folderWith({ ...PROGRAM, ...inFolder("old", EDITED), makefile: "" }));
  expect(parse).not.toHaveBeenCalled();
  await takeIn(folderWith({ ...CLASS, "run.cpp": DRIVER }));
  expect(parse).toHaveBeenCalled();
});
