import type { DataMember } from "#grader/source/source";
import { isData, typeOf } from "../parts/provided-header.ts";
import { check } from "./check.ts";

export const dataMembers = check({
  needs: ["parts"],
  lists: 10,
  readsSyntax: true,
  *judge({ parts: { mazeClass, sources } }, { provided }) {
    if (!mazeClass)
      return yield { mistake: "no class", message: "There is no class, and so no data member." };
    const spare = mazeClass.members.filter(isData);
    const take = (test: (member: DataMember) => boolean): DataMember | undefined => {
      const index = spare.findIndex(test);
      return index < 0 ? undefined : spare.splice(index, 1)[0];
    };
    const named = provided.members.map(({ name }) => take((member) => member.name === name));
    let isChanged = false;
    for (const [index, { name, type }] of provided.members.entries()) {
      const member = named[index] ?? take((each) => typeOf(each, sources) === type);
      if (!member || typeOf(member, sources) !== type) {
        isChanged = true;
        const message = member
          ? `${name} is ${typeOf(member, sources)}; the provided header makes it ${type}.`
          : `The class has no ${type} member for ${name}.`;
        yield { mistake: `changed ${name}`, message, ...(member ?? mazeClass).place };
      } else if (member.name !== name) {
        yield {
          note: {
            message: `The member ${name} is named ${member.name} here.`,
            strict: "member-names",
            ...member.place,
          },
        };
      }
    }
    for (const { name, place } of isChanged ? [] : spare)
      yield {
        note: { message: `The provided header has no member ${name}.`, strict: "added-members", ...place },
      };
  },
});
