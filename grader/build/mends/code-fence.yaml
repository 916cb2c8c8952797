around the file: |
  «```cpp→»
  int main() {}
  «```→»
