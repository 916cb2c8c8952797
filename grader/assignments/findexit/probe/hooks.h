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
bool grader_enter(int function, const int* numbers);
void grader_leave(int function);
}

// Lives for one call of a function, which it gives the whole numbers that may be a row and a column.
struct GraderCall {
  int grader_function;
  bool grader_skip;
  GraderCall(int grader_f, int grader_0 = 0, int grader_1 = 0, int grader_2 = 0, int grader_3 = 0, int grader_4 = 0,
             int grader_5 = 0)
      : grader_function(grader_f) {
    const int grader_numbers[] = {grader_0, grader_1, grader_2, grader_3, grader_4, grader_5};
    grader_skip = grader_enter(grader_f, grader_numbers);
  }
  ~GraderCall() { grader_leave(grader_function); }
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
bool grader_is_plain_array();
GraderRow grader_row(void* maze, int row);
// The member that holds the order from the file, after giving it any length but 0.
GraderRow grader_order(void* maze, int length);
// Reads the nth whole-number member, after setting it to any value that is not negative.
int grader_count(void* maze, int nth, int value);
// How many rows or cells of this size lie at a pointer that the constructor made.
int grader_room(const void* items, int size, bool areRows);
void grader_before_statics();
int grader_probe(int (*main)(int, char**, char**), int argc, char** argv, char* statics, char* staticsEnd);
}
