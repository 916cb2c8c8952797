Visual Studio's: |
  «#include "stdafx.h"→»
  «#include <Windows.h>→»
  int main() {}
Xcode's: |
  «#include <sys/_types/_size_t.h>→»
  int main() {}
a header that was not handed in: |
  #include "helpers.h"
  int main() {}
