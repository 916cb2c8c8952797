import { type Finding, failEach } from "#grader/model/finding";
import { hasCommentAbove, hasCommentBesideOrInside } from "#grader/source/comments";
import type { CppFunction } from "#grader/source/source";
import type { Anatomy } from "../anatomy.ts";

const MAX_LISTED = 60;

export function documented({ sources, go }: Anatomy): Finding {
  const goNames = [...go.values()].map((each) => each?.name);
  const declaresGo = (each: CppFunction | undefined): boolean =>
    !!each && !each.body && (goNames.includes(each.name) || /^go(north|south|east|west)$/i.test(each.name));
  const bare = sources.flatMap(({ functions }) => {
    let isServed = false;
    return functions.filter((each, index) => {
      // One comment may serve the four go declarations.
      isServed &&= declaresGo(each) && declaresGo(functions[index - 1]);
      isServed ||= hasCommentAbove(each) || hasCommentBesideOrInside(each);
      return !isServed;
    });
  });
  return failEach(
    bare.slice(0, MAX_LISTED).map(({ name, body, place }) => ({
      mistake: "function without a comment",
      message: `The ${body ? "definition" : "declaration"} of ${name} has no comment.`,
      ...place,
    })),
  );
}
