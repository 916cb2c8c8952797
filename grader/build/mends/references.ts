import type { Source } from "#grader/source/source";
import { insertAt } from "#grader/source/splice";
import { errorLines, errorsIn, type Mend, replace, type Way } from "./mend.ts";
import { offsetOf } from "./tokens.ts";

const STREAM = /^(i|o|if|of|f)stream$/;

/** A stream cannot be copied, so a reference is all that can be meant. */
const copiedStream: Way = (source, { log }) => {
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
};

/** `&flag`, where every function of that name takes a reference. */
const addressForReference: Way = (source, broken) => {
  const lines = errorLines(source, broken);
  const functions = broken.sources.flatMap((each) => each.functions);
  return source.root.all("argument_list").flatMap(({ parent, parts, line, endLine }) => {
    if (!lines.some((each) => each >= line && each <= endLine)) return [];
    const callee = parent?.field("function") ?? parent?.field("type") ?? parent?.parent?.field("type");
    const called = /\w+$/.exec(callee?.text ?? "")?.[0];
    const forms = functions.filter(
      ({ name, parameters }) => name === called && parameters.length >= parts.length,
    );
    return parts.flatMap(({ children: [sign], type }, index) => {
      const isReference =
        forms.length > 0 && forms.every(({ parameters }) => parameters[index]?.type.indirection === "&");
      return isReference && type === "pointer_expression" && sign?.text === "&" ? replace(sign, "") : [];
    });
  });
};

/** The compiler counts columns as they are shown, with a tab stop at every eighth. */
function offsetOfColumn(source: Source, line: number, column: number): number {
  let offset = offsetOf(source, line);
  for (let shown = 0; shown < column - 1; offset++)
    shown += source.text[offset] === "\t" ? 8 - (shown % 8) : 1;
  return offset;
}

const TEMPORARY =
  /^cannot bind non-const lvalue reference of type '((?:\w+::)*(?!bool|int|char)\w+)&'.* to (an rvalue|a value)/;

/** Visual Studio lets `go(path + "N")` pass a temporary object as a plain reference. */
const temporaryReference: Way = (source, broken) =>
  errorsIn(source, broken).flatMap(({ message, line, column }) => {
    const type = TEMPORARY.exec(message)?.[1]?.replace("__cxx11::", "");
    if (!type) return [];
    const offset = offsetOfColumn(source, line, column);
    const argument = source.root
      .all("argument_list", "parameter_list")
      .flatMap(({ parts }) => parts)
      .findLast(({ start, end }) => start <= offset && offset < end);
    return argument
      ? [
          insertAt(argument.start, `const_cast<${type}&>(static_cast<const ${type}&>(`),
          insertAt(argument.end, "))"),
        ]
      : [];
  });

export const references: Mend = {
  says: "Passed by reference what the function takes by reference, or a stream.",
  ways: [copiedStream, addressForReference, temporaryReference],
};
