a function and a variable:
  files:
    maze.h: "«→__attribute__((weak)) »int steps = 0;\n«→inline »int next() { return ++steps; }\n"
    maze.cpp: "#include \"maze.h\"\n"
    main.cpp: "#include \"maze.h\"\nint main() { return next(); }\n"
two definitions that may differ:
  files:
    maze.cpp: "int f() { return 1; }\n"
    main.cpp: "int f() { return 2; }\nint main() {}\n"
