import { type Fault, type Finding, failEach, skipped } from "#grader/model/finding";
import { resolved } from "#grader/source/aliases";
import { constantValue } from "#grader/source/constants";
import { spell } from "#grader/source/declarator";
import type { DataMember } from "#grader/source/source";
import type { Anatomy } from "../anatomy.ts";

const PROVIDED = [
  { name: "maze", type: "char[10][10]" },
  { name: "maxRows", type: "int" },
  { name: "maxCols", type: "int" },
];

export function dataMembers({ mazeClass, sources }: Anatomy): Finding {
  if (!mazeClass) return skipped("There is no class to read.");
  const typeOf = (member: DataMember): string => {
    const type = resolved(member.type, sources);
    return (
      spell(type) +
      type.bounds
        .map((bound) => `[${(bound && constantValue(bound, sources)) ?? bound?.text ?? ""}]`)
        .join("")
    );
  };
  // A named constant is no data of a maze.
  const spare = mazeClass.members.filter(
    (member) => !(member.type.isConst && (member.isStatic || member.hasValue)),
  );
  const take = (test: (member: DataMember) => boolean): DataMember | undefined => {
    const index = spare.findIndex(test);
    return index < 0 ? undefined : spare.splice(index, 1)[0];
  };
  const named = PROVIDED.map(({ name }) => take((member) => member.name === name));
  const found = PROVIDED.map((provided, index) => ({
    provided,
    member: named[index] ?? take((each) => typeOf(each) === provided.type),
  }));
  const faults = found.flatMap(({ provided, member }): Fault[] => {
    if (member && typeOf(member) === provided.type) return [];
    const message = member
      ? `${member.name} is ${typeOf(member)}; the provided header makes it ${provided.type}.`
      : `The class has no ${provided.type} member for ${provided.name}.`;
    return [{ mistake: `changed ${provided.name}`, message, ...(member ?? mazeClass).place }];
  });
  const renamed = found.flatMap(({ provided, member }) =>
    member && member.name !== provided.name
      ? {
          message: `The member ${provided.name} is named ${member.name} here.`,
          strict: "member-names",
          ...member.place,
        }
      : [],
  );
  const added =
    faults.length > 0
      ? []
      : spare.map(({ name, place }) => ({
          message: `The provided header has no member ${name}.`,
          strict: "added-members",
          ...place,
        }));
  return failEach(faults, [...renamed, ...added]);
}
