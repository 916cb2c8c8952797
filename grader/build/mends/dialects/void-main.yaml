with a bare return: |
  void f() { return; }
  «void→int» main() { f(); return«→ 0»; }
Visual Studio's name for it: |
  int «_tmain→main»(int argc, «_TCHAR→char»* argv[]) { return 0; }
