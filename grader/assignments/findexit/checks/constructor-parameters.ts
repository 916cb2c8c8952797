import { type Fault, type Finding, fail, failEach } from "#grader/model/finding";
import { resolved } from "#grader/source/aliases";
import { spell } from "#grader/source/declarator";
import type { Parameter } from "#grader/source/source";
import type { Anatomy } from "../anatomy.ts";

export function constructorParameters({ mazeClass, sources }: Anatomy): Finding {
  const forms = sources
    .flatMap((source) => source.functions)
    .filter((each) => each.owner === mazeClass?.name && each.name === each.owner);
  if (forms.length === 0) {
    return {
      ...fail({ mistake: "no constructor", message: "The class has no constructor.", ...mazeClass?.place }),
      count: 1,
    };
  }
  const isProvided = ({ type }: Parameter): boolean => spell(resolved(type, sources)) === "ifstream&";
  const faultsOfEach = forms.map(({ parameters, place }) => {
    const has = `(${parameters.map(({ type }) => spell(type)).join(", ")})`;
    const wrong = (mistake: string, what: string): Fault => ({
      ...place,
      mistake,
      message: `The constructor takes ${has}, not (ifstream&): ${what}.`,
    });
    return [
      parameters.length !== 1 && wrong("wrong number", "the number of parameters differs"),
      parameters.length > 0 && !parameters.some(isProvided) && wrong("wrong type", "the type differs"),
      parameters.findIndex(isProvided) > 0 && wrong("wrong order", "the file does not come first"),
    ].filter((fault) => fault !== false);
  });
  return failEach(faultsOfEach.toSorted((a, b) => a.length - b.length)[0] ?? []);
}
