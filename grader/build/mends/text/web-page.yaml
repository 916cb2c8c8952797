a fence around the file: |
  «```cpp→»
  int main() {}
  «```→»
line numbers and escapes: |
  «1 →»#include «&lt;→<»cstddef«&gt;→>»
  «2→»
  «3 →»int main(int n, char**) {
  «4 →»  return n «&amp;&amp;→&&» n «&lt;→<» 2;
  «5 →»}
