import { expect, test } from "vitest";
import { sourcesOf } from "#testing/snippets";
import { lackingItems } from "./header-comment.ts";
import { HEADER_ITEMS } from "./header-item.ts";

const [NAME, COURSE, PROJECT, DUE] = ["Sample Submission", "CSCI 3110-001", "Project #5", "Due: 10/30/26"];
const OVERVIEW = "Finds the way out of a maze.";
const COMMENT = [NAME, COURSE, PROJECT, DUE, OVERVIEW].map((line) => `// ${line}\n`).join("");

async function lackingIn(top, items = HEADER_ITEMS) {
  const code = `${top}#include <fstream>\n// Runs one search of the maze.\nint main() {}`;
  return lackingItems((await sourcesOf({ "proj5.cpp": code }))[0], items);
}

const rewordings = (passage, ...others) => others.map((other) => [passage, other]);

test.each([
  ...rewordings(NAME, "An To", "Will Do", "an to", "Sample", "Zoë Ñúñez", "王明", "Sample\u00a0Submission"),
  ...rewordings(NAME, "Submission, Sample Q. (ss2a)", "Name......: Sample", "@author ss2a", "Sample Driver"),
  ...rewordings(NAME, "Created by sample on 10/1/26.", "SAMPLE DE LA SUBMISSION", "May Do"),
  ...rewordings(COURSE, "Algorithms and Data Structures, section 2", "Advanced Data Structures - 001"),
  ...rewordings(
    COURSE,
    "CS 311-01",
    "COSC 2010 §2",
    "Data Structures-1",
    "CSCI3110.002",
    "CSCI\u00a03110 – 1",
    "csci 3110 sec. B",
    "CSCI 3110001",
  ),
  ...rewordings(COURSE, "Course: Problem Solving\n// Section......: 1", "CSCI 3110-001 (your section #)"),
  ...rewordings(
    PROJECT,
    "Lab 12",
    "Project No. . . . . 5",
    "Homework = 5",
    "Project Five",
    "OLA5",
    "Project IV",
  ),
  ...rewordings(PROJECT, "5th project", "Project: Maze (5)", "Proj_05", "Project\u00a0#\u00a05"),
  ...rewordings(
    DUE,
    "October 30th",
    "Due Monday the 18th",
    "Due: 18 de marzo de 2026",
    "30 Oct 2026",
    "2026-10-30",
    "Due 10-30",
    "Due date: Friday, Oct. 30",
  ),
  ...rewordings(
    OVERVIEW,
    "Maze driver",
    "Maze class",
    "Maze Class Implementation",
    "Purpose: backtracking",
    "用递归寻找迷宫出口",
  ),
  ...rewordings("\n//", " |", ",", " -", "\t", "\r\n//"),
])("%j may be written %j", async (passage, other) => {
  expect(await lackingIn(`${COMMENT.replaceAll(passage, other)}`)).toEqual([]);
});

test.each([
  `/*****\n * ${NAME}     ${COURSE} *\n * ${PROJECT}     ${DUE} *\n * ${OVERVIEW} *\n *****/\n`,
  `// ${OVERVIEW} Written by ${NAME} for ${COURSE} as ${PROJECT}, due October 30.\n`,
  `// for cout\n#include <iostream>\nusing namespace std;\n${COMMENT}`,
])("%j gives every item", async (top) => {
  expect(await lackingIn(top)).toEqual([]);
});

test.each([
  [NAME, "", "name"],
  [NAME, "Your Name", "name"],
  [NAME, "Name: <your name here>", "name"],
  [NAME, "Name:", "name"],
  [NAME, "Maze Solver", "name"],
  [NAME, "Instructor: Sample Teacher", "name"],
  [NAME, "File name: proj5.cpp", "name"],
  [COURSE, "Fall 2026, section 001", "course"],
  ["-001", "", "section"],
  ["-001", "-00X (your section #)", "section"],
  [PROJECT, "Project #X", "project"],
  [PROJECT, "proj5.cpp", "project"],
  [DUE, "Due: mm/dd/yy", "due"],
  [DUE, "", "due"],
  [OVERVIEW, "", "overview"],
  [OVERVIEW, "Description:", "overview"],
])("with %j as %j, the %s is lacking", async (passage, other, item) => {
  expect(await lackingIn(COMMENT.replace(passage, other))).toEqual([item]);
});

test("only the items asked for can be lacking", async () => {
  expect(await lackingIn("", ["name", "due"])).toEqual(["name", "due"]);
});
