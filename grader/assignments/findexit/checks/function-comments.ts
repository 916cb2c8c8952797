import { type Finding, failEach } from "#grader/model/finding";
import { hasCommentAbove } from "#grader/source/comments";
import type { Source } from "#grader/source/source";

export function functionComments(sources: Source[]): Finding {
  return failEach(
    sources
      .flatMap((source) => source.functions)
      .filter((each) => each.body && !hasCommentAbove(each))
      .slice(0, 20)
      .map(({ name, place }) => ({
        mistake: "function without a comment",
        message: `No comment stands above ${name}.`,
        ...place,
      })),
  );
}
