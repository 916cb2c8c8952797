import { commentAbove, hasCommentAbove, hasCommentBesideOrInside } from "#grader/source/comments";
import { isGenerated } from "#grader/source/generated";
import { type CppFunction, definesMain } from "#grader/source/source";
import { Doubt, ifSeen } from "../../../judging/check.ts";
import { unparsedIn } from "../../shared/basics.ts";
import { isConstructor } from "../../shared/parts.ts";
import type { Handout } from "../parts/handout.ts";
import { isMove } from "../parts/moves.ts";
import { check } from "./check.ts";

export const documented = check({
  needs: ["setup"],
  lists: 60,
  readsSyntax: true,
  *judge({ setup: { parts }, build }, { handout }) {
    const built = ifSeen(build);
    for (const source of parts.sources.filter((each) => !isGenerated(each))) {
      const lost = built && definesMain(source) && unparsedIn({ ...built, sources: [source] });
      // The last function that has a comment, for as long as that comment serves those after it.
      let leader: CppFunction | undefined;
      for (const each of source.functions) {
        if (hasCommentAbove(each) || hasCommentBesideOrInside(each)) leader = each;
        else if (isUnwritten(each)) continue;
        else if (!leader || !serves(leader, each, handout)) {
          leader = undefined;
          const message = `The ${each.body ? "definition" : "declaration"} of ${each.name} has no comment.`;
          yield lost && each.place.line > lost.line
            ? new Doubt(`${source.name} does not build, so it cannot be read with certainty.`, lost)
            : { mistake: "function without a comment", message, ...each.place };
        }
      }
    }
  },
});

/** `= default` and `= delete` say all there is to say. */
function isUnwritten({ node }: CppFunction): boolean {
  return node.children.some(({ type }) => /^(default|delete)_method_clause$/.test(type));
}

/** One comment may serve the four go declarations, or the declarations that it names. */
function serves(leader: CppFunction, follower: CppFunction, { go }: Handout): boolean {
  const isGo = (each: CppFunction): boolean =>
    isMove(each) || [...go.values()].some((move) => move?.name === each.name);
  if (follower.body) return false;
  if (!leader.body && isGo(leader) && isGo(follower)) return true;
  const comment = commentAbove(leader);
  // A comment may speak of the class without meaning its constructor.
  if (isConstructor(follower)) return /constructors/i.test(comment);
  const operator = /^operator(\W+)/.exec(follower.name)?.[1];
  return operator
    ? comment.includes(operator)
    : comment
        .toLowerCase()
        .split(/[^\w~]+/)
        .includes(follower.name.toLowerCase());
}
