in another file than its caller:
  files:
    maze.cpp: "«inline→» int rows() { return 0; }\n"
    main.cpp: "int rows();\nint main() { return rows(); }\n"
