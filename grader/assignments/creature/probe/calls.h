// What the probe can ask of the student's classes; adapter.ts fills it in.
// Every name has a prefix, because the student's macros are in force where this is included.
#pragma once
#include <iosfwd>
#include <new>
#include <string>

struct GraderScene {
  void* grader_maze;
  void* grader_creature;
  int grader_row, grader_col;
  std::string grader_path;
  std::ostream* grader_out;
  long grader_answer;
};

typedef void (*GraderCall)(GraderScene&);

// Null where the student has no such function.
struct GraderCalls {
  GraderCall grader_load, grader_unload, grader_place, grader_remove, grader_solve, grader_at_exit,
      grader_print_location, grader_print_maze, grader_is_clear, grader_exit_row, grader_exit_column;
};

extern "C" char __data_start[], _end[];
int grader_probe(const GraderCalls&, const char*, const char*);
void* grader_room(unsigned long);

template <class GraderT>
void grader_destroy(GraderT& grader_object) { grader_object.~GraderT(); }
