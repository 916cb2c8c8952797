// The calls that are spliced into a traced copy of the student's code.
#pragma once

extern "C" {
// Each of these three returns true if the function is to return at once.
bool grader_constructing(const void* maze, const void* stream, bool isUnread);
bool grader_printing();
bool grader_starting(const void* maze, int row, int col, const void* flag);

// The number of the call that is about to be made, for its line.
void grader_site(int site);
// What a FindExit that returns its outcome gives back when it is skipped.
bool grader_answer();
bool grader_enter(int row, int col);
void grader_leave();
}

struct GraderCall {
  bool grader_skip;
  GraderCall(int grader_row, int grader_col) : grader_skip(grader_enter(grader_row, grader_col)) {}
  ~GraderCall() { grader_leave(); }
};

// The probe's view of the student's class, which adapter.h defines.
struct GraderRow {
  char* grader_cells;
  int grader_length;
};

extern "C" {
unsigned long grader_size();
void grader_construct(void* maze);
void grader_print(void* maze);
void grader_find_exit(void* maze, int row, int col, void* flag);
GraderRow grader_row(void* maze, int row);
// Reads the nth whole-number member, after setting it to any value that is not negative.
int grader_count(void* maze, int nth, int value);
void grader_before_statics();
int grader_probe(int (*main)(int, char**, char**), int argc, char** argv, char* statics, char* staticsEnd);
}
