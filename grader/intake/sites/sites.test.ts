import { describe, expect, test } from "vitest";
import type { Student, Submission } from "#grader/model/submission";
import { type Files, folderWith, inFolder, renamed, zipOf } from "#testing/downloads";
import { PROGRAM, takeInClass, textsOf } from "#testing/intake";
import { whyBlank } from "../other-work.ts";

async function submissionsIn(files: Files): Promise<Submission[]> {
  return (await takeInClass(folderWith(files))).submissions;
}

async function studentsIn(files: Files): Promise<Student[]> {
  return (await submissionsIn(files)).map(({ student }) => student);
}

describe("Canvas", () => {
  test("recovers names, user ids and lateness", async () => {
    const students = await studentsIn({
      "upload_élève2_LATE_31_900_maze_2_3_x.cpp": "",
      "LATE_anon_aB3xZ_901_maze.cpp": "",
      "textonly_32_text.html": "",
    });
    expect(students.map(({ attachments: _, ...student }) => student)).toEqual([
      { id: "anon_aB3xZ", site: "canvas", siteId: "aB3xZ", late: true },
      { id: "textonly_32", name: "textonly", site: "canvas", siteId: "32", late: false },
      { id: "upload_élève2_31", name: "upload_élève2", site: "canvas", siteId: "31", late: true },
    ]);
    expect(students.map(({ attachments }) => attachments)).toEqual([
      [{ id: "901", name: "maze.cpp" }],
      [],
      [{ id: "900", name: "maze_2_3_x.cpp" }],
    ]);
  });

  test.each([
    [["team_1_4101_9001_maze.cpp"], ["4101: maze.cpp"]],
    [["team_1_LATE_4101_9001_5_maze.cpp"], ["4101: 5_maze.cpp"]],
    [["team_1_4101_text.html"], ["4101: "]],
    [["team_1_4101_9001_5_maze.cpp"], ["4101: 5_maze.cpp"]],
    [["fall_2024_7_9001_maze.cpp", "fall_2024_7_9002_maze.h"], ["7: maze.h maze.cpp"]],
    [
      ["fall_2024_4101_9001_a.cpp", "solo_4102_9002_a.cpp"],
      ["4101: a.cpp", "4102: a.cpp"],
    ],
    [["solo_4101_9001_5_maze.cpp"], ["4101: 5_maze.cpp"]],
    [["solo_4101_9001_20241205_maze.cpp"], ["4101: 20241205_maze.cpp"]],
    [["solo_4101_9001_text.html"], ["4101: text.html"]],
    [["solo_7_9001_2024_maze.cpp", "solo_7_9002_2024_maze.h"], ["7: 2024_maze.h 2024_maze.cpp"]],
    [
      ["solo_7_9001_2024_a.cpp", "zed_8_9002_a.cpp"],
      ["7: 2024_a.cpp", "8: a.cpp"],
    ],
  ])("tells a group's number from a file's in %j", async (names, expected) => {
    const students = await studentsIn(Object.fromEntries(names.map((name) => [name, ""])));
    expect(
      students.map(
        ({ siteId, attachments }) => `${siteId}: ${attachments.map(({ name }) => name).join(" ")}`,
      ),
    ).toEqual(expected);
  });

  test("takes the newest of a repeated upload, but not a file manager's copy", async () => {
    const [submission] = await submissionsIn({
      "twice_1_99_maze.cpp": "// old",
      "twice_1_100_maze-1.cpp": "// new",
      "twice_1_101_maze - Copy.cpp": "// spare",
    });
    expect(textsOf(submission)).toEqual({ "maze.cpp": "// new" });
    expect(submission?.ignored).toContainEqual({
      name: "maze.cpp",
      path: "maze.cpp",
      reason: "An older upload of maze.cpp.",
    });
  });

  test("keeps a folder that the instructor added", async () => {
    const students = await studentsIn({ "onsite_1_2_maze.cpp": "", "emailed/maze.cpp": "" });
    expect(students.map(({ id }) => id)).toEqual(["emailed", "onsite_1"]);
  });
});

describe("Brightspace", () => {
  test.each([
    ["Dec 5, 2024 507 PM", "2024-12-05T17:07:00"],
    ["Dec 5, 2024 1207 AM", "2024-12-05T00:07:00"],
    ["Sept. 15, 2024 12_30\u202fp.m.", "2024-09-15T12:30:00"],
    ["5 December, 2024 1707", "2024-12-05T17:07:00"],
    ["5 août 2024 1707", undefined],
  ])("reads the time %s", async (written, submittedAt) => {
    expect(await studentsIn({ [`12-34 - Two-Part, Name - ${written} - maze - Copy.cpp`]: "" })).toEqual([
      {
        id: "Two-Part, Name_12",
        name: "Two-Part, Name",
        site: "brightspace",
        siteId: "12",
        submittedAt,
        folder: `12-34 - Two-Part, Name - ${written}`,
      },
    ]);
  });

  const first = inFolder("1-9 - Two Attempts - Nov 30, 2024 900 PM", PROGRAM);
  const second = "1-9 - Two Attempts - Dec 1, 2024 1000 AM";

  test("takes the newest copy of each file, and skips the index page", async () => {
    const files = { ...first, [`${second}/fix/Maze.cpp`]: "// fixed", "index.html": "" };
    const { submissions, notes } = await takeInClass(folderWith(files));
    expect(submissions.map(textsOf)).toEqual([{ ...PROGRAM, "maze.cpp": undefined, "Maze.cpp": "// fixed" }]);
    expect(submissions[0]?.student.submittedAt).toBe("2024-12-01T10:00:00");
    expect(notes).toEqual([]);
  });

  test("does not grade an older attempt in place of one that cannot be opened", async () => {
    const [submission] = await submissionsIn({ ...first, [`${second}/work.7z`]: "7z" });
    expect(submission?.problem).toMatchObject({
      kind: "unreadable",
      message: expect.stringContaining("work.7z"),
    });
  });

  test("keeps two students of one name apart", async () => {
    const files = {
      "1-9 - Same Name - Dec 1, 2024 100 AM/a.h": "",
      "2-9 - Same Name - Dec 1, 2024 100 AM/a.h": "",
    };
    expect(await studentsIn(files)).toHaveLength(2);
  });
});

test("Moodle joins a student's online text to their files, and gives no name under blind marking", async () => {
  const submissions = await submissionsIn({
    "Participant_7_assignsubmission_onlinetext/onlinetext.html": "",
    "Participant_7_assignsubmission_file/work.zip": await zipOf(PROGRAM),
  });
  expect(submissions.map(({ student }) => student)).toEqual([
    { id: "Participant_7", site: "moodle", siteId: "7" },
  ]);
  expect(textsOf(submissions[0])).toEqual(PROGRAM);
});

test("Moodle's default group has no number", async () => {
  expect(await studentsIn({ "Default group_assignsubmission_file_maze.cpp": "" })).toEqual([
    { id: "Default group", name: "Default group", site: "moodle" },
  ]);
});

test("Blackboard takes names and original file names from its receipts", async () => {
  const stem = "Project_5_s_one_attempt_2024-12-05-17-07-09";
  const submissions = await submissionsIn({
    [`${stem}.txt`]: `Name: With Receipt (s_one)\r\n\r\nFiles:\r\n\tOriginal filename: maze (1).cpp\r\n\tFilename: ${stem}_maze20281.cpp\r\n`,
    [`${stem}_maze20281.cpp`]: "// one",
    "Project_5_s_two_attempt_2024-12-05-17-07-09_maze.cpp": "// two",
  });
  expect(submissions.map(({ student }) => student)).toEqual([
    {
      id: "s_one",
      name: "With Receipt",
      site: "blackboard",
      siteId: "s_one",
      submittedAt: "2024-12-05T17:07:09",
    },
    { id: "s_two", site: "blackboard", siteId: "s_two", submittedAt: "2024-12-05T17:07:09" },
  ]);
  expect(submissions.map(textsOf)).toEqual([{ "maze.cpp": "// one" }, { "maze.cpp": "// two" }]);
});

const GRADESCOPE = {
  ...inFolder("submission_1", PROGRAM),
  "submission_2/maze.h": "",
  "submission_metadata.yml": `---
submission_1:
  :submitters:
  - :name: First Partner
    :sid: 007
    :email: first@example.edu
  - :name: Second Partner
    :sid:
    :email: second@example.edu
  :created_at: &1 2024-12-05 17:07:00.123456000 -08:00
  :history:
  - :created_at: *1
    :output: !binary |-
      AAEC
`,
};

test("Gradescope gives a row to each partner, and to a folder that the metadata lacks", async () => {
  const submissions = await submissionsIn(GRADESCOPE);
  const shared = { site: "gradescope", submittedAt: "2024-12-05T17:07:00-08:00" };
  expect(submissions.map(({ student }) => student)).toEqual([
    { id: "first@example.edu", name: "First Partner", siteId: "007", email: "first@example.edu", ...shared },
    { id: "second@example.edu", name: "Second Partner", email: "second@example.edu", ...shared },
    { id: "submission_2", site: "gradescope" },
  ]);
  expect(submissions.slice(0, 2).map(textsOf)).toEqual([PROGRAM, PROGRAM]);
});

test.each(["\n", "\r\n"])(
  "Gradescope's metadata may have `...` between submissions, ended by %j",
  async (end) => {
    const second =
      "...\nsubmission_2:\n  :submitters:\n  - :email: third@example.edu\n  :created_at: *1\n...\n";
    const metadata = (GRADESCOPE["submission_metadata.yml"] + second).replaceAll("\n", end);
    const students = await studentsIn({ ...GRADESCOPE, "submission_metadata.yml": metadata });
    expect(students[2]).toMatchObject({ id: "third@example.edu", submittedAt: "2024-12-05T17:07:00-08:00" });
  },
);

describe("--until", () => {
  const attempts = {
    ...renamed(PROGRAM, (name) => `P5_twice_attempt_2024-12-05-23-59-30_${name}`),
    "P5_twice_attempt_2024-12-06-00-00-00_maze.cpp": "// later",
    "P5_late_attempt_2024-12-07-08-00-00_maze.cpp": "// only",
  };

  test.each(["2024-12-05", "2024-12-05 23:59", "2024-12-05T23:59:30-08:00"])(
    "%s leaves out later attempts",
    async (until) => {
      const { submissions, notes } = await takeInClass(folderWith(attempts), { until });
      expect(submissions.map(textsOf)).toEqual([{}, PROGRAM]);
      expect(submissions.map(({ student }) => student.late)).toEqual([true, undefined]);
      expect(submissions[0]?.ignored.map(({ reason }) => reason)).toEqual(["Handed in after the cut-off."]);
      expect(notes).toEqual([
        "--until left out attempts by late, twice.",
        "--until left nothing to grade for late.",
      ]);
      expect(submissions.map(whyBlank)[0]).toBe("No source file came before the cut-off");
    },
  );

  test("is compared across zones, and refused if it leaves out everyone", async () => {
    const under = (until) => takeInClass(folderWith(GRADESCOPE), { until });
    expect(textsOf((await under("2024-12-06T01:07Z")).submissions[0])).toEqual(PROGRAM);
    await expect(under("2024-12-06T01:06Z")).rejects.toThrow(/leaves out every attempt.*2024-12-05T17:07/);
  });

  test("makes a student wait whose attempt on time is only in Gradescope's history", async () => {
    const history = "  - :created_at: 2024-12-04 09:00:00.000000000 Z\n";
    const files = {
      ...GRADESCOPE,
      "submission_metadata.yml": GRADESCOPE["submission_metadata.yml"] + history,
    };
    const under = async (until) => (await takeInClass(folderWith(files), { until })).submissions[0];
    const waiting = await under("2024-12-05T00:00Z");
    expect(waiting.problem?.message).toMatch(/2024-12-04T09:00:00Z was on time.*Activate/);
    expect(waiting.student.late).toBeUndefined();
    await expect(under("2024-12-03")).rejects.toThrow(/leaves out every attempt/);
    expect(textsOf(await under("2024-12-08"))).toEqual(PROGRAM);
  });

  test("says so when the download has no times", async () => {
    const { notes } = await takeInClass(folderWith(inFolder("a", PROGRAM)), { until: "2024-12-05" });
    expect(notes).toEqual([expect.stringContaining("does not say when")]);
  });

  test.each(["", "Friday", "05/12/2024", "2024-02-30", "2024-12-05 25:00"])("refuses %j", async (until) => {
    await expect(takeInClass(folderWith(attempts), { until })).rejects.toThrow(/is not a time/);
  });
});
