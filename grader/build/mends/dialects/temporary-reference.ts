import { insertAt } from "#grader/source/splice";
import { errorsIn, type Mend } from "../mend.ts";
import { offsetOf } from "../tokens.ts";

const TEMPORARY =
  /^cannot bind non-const lvalue reference of type '((?:\w+::)*(?!bool|int|char)\w+)&'.* to (an rvalue|a value)/;

/** Visual Studio lets `Maze(ifstream("maze.txt"))` or `go(path + "N")` pass a temporary object as a plain reference. */
export const temporaryReference: Mend = {
  says: "Cast a temporary object to the reference that it is passed as.",
  splices: (source, broken) =>
    errorsIn(source, broken).flatMap(({ message, line, column }) => {
      const type = TEMPORARY.exec(message)?.[1]?.replace("__cxx11::", "");
      if (!type) return [];
      const offset = offsetOf(source, line) + column - 1;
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
    }),
};
