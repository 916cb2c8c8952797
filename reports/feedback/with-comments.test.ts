import { execaSync } from "execa";
import { describe, expect, test } from "vitest";
import { withComments } from "./with-comments.ts";

const TEXTS = [
  "ends */ int leaked; /* opens /*/",
  "a backslash \\",
  "and spaces \\ \t",
  "a trigraph ???/",
  "lines\nint leaked;\rint leaked;\r\n#error \u2028\u0085\f\v\0 \\\0",
  'R"x( )x" )" "\'',
  "wide ＊／ int leaked; ＼",
  "à la 表 \u202e 😀",
  `${"long \\ ".repeat(40)}*/`,
];

const SOURCE = String.raw`#define TWICE(x) \
  ((x) + ${"\\  "}
   (x))
#define TRIGRAPH 1 ??/
  + 2
/* a block comment, with R"( in it
   that goes on *\
/
#define SPANS /* a comment
  inside a directive */ 5
// a continued \
   comment
const char *raw = R"x(one
)" /* two
)x", *wide = u8R"(
)";
const char *spliced = R\
"y(
)y";
const char *text = "con\
tinued", *odd = "R"<<f(1);
int sum = TWICE(
  TRIGRAPH) + SPANS + 1'000;
#if 0
#endif
int last;`;

function everywhere(bytes: Buffer): Buffer {
  const lines = Array.from({ length: 30 }, (_, index) => index + 1);
  return withComments(
    bytes,
    lines.flatMap((line) => TEXTS.map((text) => ({ line, text }))),
  );
}

/** The program as g++ sees it, and the kinds of its warnings. */
function preprocessed(input: Buffer, standard: string) {
  const { stdout, stderr } = execaSync("g++", ["-E", "-P", "-Wall", `-std=${standard}`, "-xc++", "-"], {
    input,
    reject: false,
  });
  return [stdout.replace(/\n+/g, "\n"), stderr.match(/(warning|error): .*/g)];
}

describe.each([
  ["LF", Buffer.from(SOURCE)],
  ["CRLF and a byte-order mark", Buffer.from(`\ufeff${SOURCE.replaceAll("\n", "\r\n")}`)],
  ["CR", Buffer.from(SOURCE.replaceAll("\n", "\r"))],
  ["Latin-1", Buffer.from(`// é\n${SOURCE}`, "latin1")],
])("a file with %s", (_, bytes) => {
  test.each(["c++11", "gnu++17"])("is the same program under %s, whatever is said wherever", (standard) => {
    const before = preprocessed(bytes, standard);
    expect(before[0]).toContain("int last;");
    expect(preprocessed(everywhere(bytes), standard)).toEqual(before);
  });

  test("keeps every byte of its own, and loses no comment", () => {
    const text = everywhere(bytes).toString("latin1");
    expect(text.replace(/\/\/>[^\r\n]*(\r\n?|\n)/g, "")).toBe(bytes.toString("latin1"));
    expect(text.match(/a trigraph/g)).toHaveLength(30);
  });
});

test("a comment stands above its line, or above the macro that holds it", () => {
  const comments = [{ text: "top" }, { line: 3, text: "macro" }, { line: 4, text: "two\n\nlines" }];
  expect(String(withComments(Buffer.from("a\r\n#define B \\\r\n  c\r\nd"), comments))).toBe(
    "//> top\r\na\r\n//> macro\r\n#define B \\\r\n  c\r\n//> two\r\n//>\r\n//> lines\r\nd",
  );
  expect(String(withComments(Buffer.from(""), [{ line: 9, text: "empty" }]))).toBe("//> empty\n");
});

test.each([false, true])("UTF-16 stays UTF-16; big-endian: %s", (isBig) => {
  const encoded = (text: string): Buffer => {
    const bytes = Buffer.from(`\ufeff${text}`, "utf16le");
    return isBig ? bytes.swap16() : bytes;
  };
  const source = `// \u0a0a\u5c5c\n${SOURCE}`;
  expect(everywhere(encoded(source))).toEqual(encoded(String(everywhere(Buffer.from(source)))));
});

test("a file in a legacy encoding gets comments in ASCII", () => {
  const bytes = withComments(Buffer.from("// é", "latin1"), [{ text: "Très “bien” – 表" }]);
  expect(bytes.toString("latin1")).toBe('//> Tres "bien" - <U+8868>\n// é');
});
