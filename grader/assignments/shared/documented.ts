import type { Build } from "#grader/build/course-build";
import { Doubt } from "#grader/judging/check";
import type { Fault } from "#grader/model/finding";
import { commentAbove, hasCommentAbove, hasCommentBesideOrInside } from "#grader/source/comments";
import { isGenerated } from "#grader/source/generated";
import { type CppFunction, definesMain, type Source } from "#grader/source/source";
import { unparsedIn } from "./basics.ts";
import { isConstructor } from "./parts.ts";

/** A fault for each declaration or definition without a comment. One comment serves declarations that `isKin` picks. */
export function* undocumented(
  sources: Source[],
  build: Build | undefined,
  isKin: (each: CppFunction) => boolean = () => false,
): Iterable<Fault | Doubt> {
  for (const source of sources.filter((each) => !isGenerated(each))) {
    const lost = build && definesMain(source) && unparsedIn({ ...build, sources: [source] });
    // The last function that has a comment, for as long as that comment serves those after it.
    let leader: CppFunction | undefined;
    for (const each of source.functions) {
      if (hasCommentAbove(each) || hasCommentBesideOrInside(each)) leader = each;
      else if (isUnwritten(each)) continue;
      else if (!leader || !serves(leader, each, isKin)) {
        leader = undefined;
        const message = `The ${each.body ? "definition" : "declaration"} of ${each.name} has no comment.`;
        yield lost && each.place.line > lost.line
          ? new Doubt(`${source.name} does not build, so it cannot be read with certainty.`, lost)
          : { mistake: "function without a comment", message, ...each.place };
      }
    }
  }
}

/** `= default` and `= delete` say all there is to say. */
function isUnwritten({ node }: CppFunction): boolean {
  return node.children.some(({ type }) => /^(default|delete)_method_clause$/.test(type));
}

/** One comment may serve the declarations that it names. */
function serves(leader: CppFunction, follower: CppFunction, isKin: (each: CppFunction) => boolean): boolean {
  if (follower.body) return false;
  if (!leader.body && isKin(leader) && isKin(follower)) return true;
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
