a class without public:
  { builds: true, files: { main.cpp: "class Maze { void Print() {} };\nint main() { Maze().Print(); }\n" } }
