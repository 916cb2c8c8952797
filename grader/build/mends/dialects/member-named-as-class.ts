import { insertAt } from "#grader/source/splice";
import type { Mend } from "../mend.ts";

/** Visual Studio and Xcode allow a member `Maze Maze;`, as the Creature handout's parameters invite. */
export const memberNamedAsClass: Mend = {
  says: "Wrote class before a type that shares its name with a member.",
  splices(source, { errors }) {
    const names = errors.flatMap(({ message }) => /changes meaning of '(\w+)'/.exec(message)?.[1] ?? []);
    return source.classes
      .filter(({ members }) => members.some(({ name }) => names.includes(name)))
      .flatMap(({ node }) => node.field("body")?.all("type_identifier") ?? [])
      .filter(({ text, parent }) => names.includes(text) && !parent?.type.endsWith("_specifier"))
      .map(({ start }) => insertAt(start, "class "));
  },
};
