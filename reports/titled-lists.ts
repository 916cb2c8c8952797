/** The lines that list students under a title each. An empty list is left out. */
export function titledLists(lists: [title: string, students: string[]][]): string[] {
  return lists.flatMap(([title, students]) =>
    students.length === 0 ? [] : ["", `${title}:`, ...students.map((student) => `  ${student}`)],
  );
}
