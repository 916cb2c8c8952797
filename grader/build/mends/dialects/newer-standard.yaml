a deduced return type:
  { builds: true, files: { main.cpp: "auto f() { return 0; }\nint main() { return f(); }\n" } }
a constant member that is never defined:
  builds: true
  files:
    main.cpp: "struct A { static constexpr int steps[] = {0, 1}; };\nint main(int n, char**) { return A::steps[n]; }\n"
something new, without its header: |
  #include <cstddef>«→
  #include <memory>»
  int main() { return *std::make_unique<int>(0); }
a struct with default values, and a deduced template:
  builds: true
  files:
    main.cpp: "#include <utility>\nstruct Cell { int row = 0; };\nint main() { Cell c = {1}; std::pair p{c, c}; }\n"
