import { expect, test } from "vitest";
import { openResults } from "#testing/class-folder";
import { folderWith } from "#testing/folders";
import { classToMark } from "#testing/marking";
import { toMarkOf } from "#testing/sample-results";
import { act, commit, git } from "#testing/ta";

test("two clones that edit one item, and mark one student, converge", async () => {
  const [first, second] = [classToMark([toMarkOf("ann"), toMarkOf("bo")]), folderWith()];
  const line = "style";
  const made = await act(first, "ann", { kind: "item", line, text: "Long lines", points: 1 });
  const item = made.lines.at(-1).items[0].id;
  await git(first, "init", "-b", "main");
  await git(first, "add", "findings.json", "decisions");
  await git(first, "commit", "-m", "Grade");
  await git(second, "clone", first, ".");

  await act(first, [], { kind: "item", line, item, text: "Lines past 80 columns", points: 2 });
  await act(second, [], { kind: "item", line, item, points: 3 });
  await act(first, "bo", { kind: "mark", line, items: [item, "indent"] });
  await act(second, "bo", { kind: "mark", line, items: [item] });
  for (const clone of [first, second]) await commit(clone, "decisions");
  await git(first, "pull", "--no-rebase", "--no-edit", second, "main");
  await git(second, "pull", "--ff-only", first, "main");

  const { students } = openResults(first);
  expect(openResults(second).students).toEqual(students);
  for (const grade of students)
    expect([grade.score, grade.lines.at(-1).items]).toEqual([
      97,
      [{ id: item, text: "Lines past 80 columns", points: 3 }],
    ]);
});
