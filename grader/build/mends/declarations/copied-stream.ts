import { insertAt } from "#grader/source/splice";
import type { Mend } from "../mend.ts";

const STREAM = /^(i|o|if|of|f)stream$/;

/** A stream cannot be copied, so a reference is all that can be meant. */
export const copiedStream: Mend = {
  says: "Passed a stream by reference.",
  splices(source, { log }) {
    if (
      !/(use of deleted function '|protected within[\s\S]*)std::basic_\w+stream<.*>::basic_\w+stream\(/.test(
        log,
      )
    )
      return [];
    return source.functions
      .flatMap(({ name, node, returns, parameters }) => [
        ...(name.startsWith("operator") ? [{ node, type: returns }] : []),
        ...parameters,
      ])
      .filter(({ type }) => STREAM.test(type.base) && type.indirection === "")
      .flatMap(({ node }) => node.field("type") ?? [])
      .map(({ end }) => insertAt(end, "&"));
  },
};
