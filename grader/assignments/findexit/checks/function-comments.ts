import { hasCommentAbove } from "#grader/source/comments";
import { check } from "./check.ts";

export const functionComments = check({
  needs: ["handedIn"],
  lists: 20,
  readsSyntax: true,
  judge: ({ handedIn }) =>
    handedIn.sources
      .flatMap((source) => source.functions)
      .filter((each) => each.body && !hasCommentAbove(each))
      .map(({ name, place }) => ({
        mistake: "function without a comment",
        message: `No comment that says something stands above ${name}.`,
        ...place,
      })),
});
