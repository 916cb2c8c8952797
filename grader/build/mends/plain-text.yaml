utf16, as Visual Studio saves it:
  { savedAs: utf16le, builds: true, files: { main.cpp: "// Zoë\nint main() {}\n" } }
utf16, big-endian, with a second fault: { savedAs: utf16be, files: { main.cpp: "«void→int» main() {}\n" } }
rich text, from TextEdit:
  files:
    main.cpp: "«{\\rtf1\\ansi\\cocoartf2709\n{\\fonttbl\\f0\\fswiss Helvetica;}\n{\\*\\expandedcolortbl;;}\n\\pard\\tx720\n\n\\f0\\fs24 \\cf0 int main() \\{\\\n\treturn '\\\\n';\\\n\\}}→int main() {\n\treturn '\\n';\n}»"
web page, a fence around the file: |
  «```cpp→»
  int main() {}
  «```→»
pasted characters, curly quotes: |
  const char* a = «“→"»Don’t stop«”→"»;
  char b = «‘→'»X«’→'»;
  int main() {}
pasted characters, one curly quote of the two: |
  const char *a = "a«”→"»;
  const char *b = «“→"»b";
  int main() {}
pasted characters, spaces and dashes, but not in comments or strings: "// a – “b”\nint main() {\n«\u00a0\u00a0→  »return 1 «–→-» sizeof(\"“c” – d\")«\u200b→»;\n}\n"
pasted characters, a dash for two hyphens: |
  int main(int n, char**) { n«—→--»; }
pasted characters, in a Windows code page:
  { savedAs: windows1252, files: { main.cpp: "const char* a = «“→\"»a«”→\"»;\nint main() {}\n" } }
