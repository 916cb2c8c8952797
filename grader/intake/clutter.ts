const CLUTTER: [name: RegExp, reason: string][] = [
  [/^\.(git|github|svn|hg)$/i, "Version control data."],
  [/^(__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini)$/i, "Added by the operating system."],
  [/^(CMakeFiles|cmake-build-.*|DerivedData|_deps|.*\.dSYM)$/i, "A build folder."],
  [/^(node_modules|googletest|vcpkg_installed)$/i, "Someone else's library."],
  [/^(\.vs|\.vscode|\.idea|ipch|.*\.(xcodeproj|xcworkspace))$/i, "An editor's own files."],
  [/^\./, "A hidden file or folder."],
];

/** Why a file or folder is not even opened, if it cannot hold the student's work. */
export function clutterReason(name: string): string | undefined {
  return CLUTTER.find(([pattern]) => pattern.test(name))?.[1];
}

/** What an operating system or git leaves between the students of a class. */
export function isHidden(name: string): boolean {
  return /^\.|^(__MACOSX|Thumbs\.db|desktop\.ini)$/i.test(name);
}

/** Usually holds what a compiler made, but a student may keep their sources there too. */
export function isBuildFolder(name: string): boolean {
  return /^(build([-_].*)?|debug|release|x64|x86|out|bin|obj)$/i.test(name);
}

const SPARE_WORDS =
  /(^|[^a-z])(old(er)?|back ?ups?|bak|copy|orig(inal)?|previous|te?mp|test(s|er|ing)?|starter|skeleton|template|provided|examples?|samples?|drafts?|unused|scratch)([^a-z]|$)/;

/** True for a name such as `backup`, `list_old.cpp` or `listTest.cpp`, which says that this is not the work. */
export function isSpare(name: string): boolean {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return SPARE_WORDS.test(words) || words.endsWith(".txt") || isBuildFolder(name);
}
