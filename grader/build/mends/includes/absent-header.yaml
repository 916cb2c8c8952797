Visual Studio's: |
  «#include "stdafx.h"→»
  «#include <Windows.h>→»
  int main() {}
Xcode's: |
  «#include <sys/_types/_size_t.h>→»
  int main() {}
a misspelt one, whose names tell the right one: |
  «#include <utilty>→
  #include <utility>»
  int main() { return std::make_pair(0, 1).first; }
one that holds code and was not handed in:
  builds: false
  files: { main.cpp: "«#include \"helpers.h\"→»\nint main() { return help(); }\n" }
