of both: |
  #include <cstddef>
  «__forceinline→inline» std::«__1::→»size_t rows() { return 1; }
  int «__cdecl→» main() {}
