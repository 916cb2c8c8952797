curly quotes: |
  const char* a = «“→"»Don’t stop«”→"»;
  char b = «‘→'»X«’→'»;
  int main() {}
one curly quote of the two: |
  const char *a = "a«”→"»;
  const char *b = «“→"»b";
  int main() {}
spaces and dashes, but not in comments or strings: "// a – “b”\nint main() {\n«\u00a0\u00a0→  »return 1 «–→-» sizeof(\"“c” – d\")«\u200b→»;\n}\n"
a dash for two hyphens: |
  int main(int n, char**) { n«—→--»; }
in a Windows code page:
  { savedAs: windows1252, files: { main.cpp: "const char* a = «“→\"»a«”→\"»;\nint main() {}\n" } }
