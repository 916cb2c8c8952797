import type { Fault } from "#grader/model/finding";
import { isConstructor } from "../../shared/parts.ts";
import { plain } from "../parts/provided-header.ts";
import { check } from "./check.ts";

export const constructorParameters = check({
  needs: ["parts"],
  lists: 3,
  readsSyntax: true,
  judge({ parts: { mazeClass, sources } }, { provided: { constructorTypes: wanted } }) {
    const forms = sources
      .flatMap((source) => source.functions)
      .filter((each) => each.owner === mazeClass?.name && isConstructor(each));
    const faultsOfEach = forms.map(({ parameters, place }) => {
      const types = parameters.map(({ type }) => plain(type));
      const wrong = (mistake: string, what: string): Fault => ({
        ...place,
        mistake,
        message: `The constructor takes (${types.join(", ")}), not (${wanted.join(", ")}): ${what}.`,
      });
      const kept = wanted.filter((type) => types.includes(type));
      return [
        types.length !== wanted.length && wrong("wrong number", "the number of parameters differs"),
        kept.length < Math.min(types.length, wanted.length) && wrong("wrong type", "the type differs"),
        kept.length === wanted.length &&
          wanted.some((type, index) => types[index] !== type) &&
          wrong("wrong order", "the order differs"),
      ].filter((fault) => fault !== false);
    });
    const none = { mistake: "no constructor", message: "The class has no constructor.", ...mazeClass?.place };
    return faultsOfEach.toSorted((a, b) => a.length - b.length)[0] ?? [none];
  },
});
