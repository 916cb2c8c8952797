// The probe runs one part of a FindExit solution at a time and records what it does. It judges nothing.
#pragma once
#include "hooks.h"
#include "job.h"

enum Part { CONSTRUCT = 'c', PRINT = 'p', SEARCH = 's', MAIN = 'm', WHOLE = 'w' };

// The order is that of KINDS in events.ts.
enum Kind { CALL, RETURN, PRINTED, CHANGE, END, ENDLESS, CONSTRUCTED, STARTED, READY };

// MAX_ARRAY in parts/provided-header.ts, MAX_COUNTS in task.ts and MAX_FUNCTIONS in instrument.ts.
const int SIDE = 32, MAX_COUNTS = 16, MAX_FUNCTIONS = 256;

// What jobFor in task.ts writes.
struct Task {
  char part;
  int skipsConstructor, flag, steers;
  // What FindExit is called with.
  int first, second;
  // The student's conventions: where the play area starts in the array, and in the numbers of a call.
  int origin, callOrigin, isTransposed;
  // The function that makes one move, and which of its numbers are the row and the column.
  int mover, rowAt, colAt;
  int maxCalls, arrayHeight, arrayWidth, wall, exit;
  int setsOrder, countCount;
  struct { int side, extra; } counts[MAX_COUNTS];
  // The maze with its border, and with any crumbs that the task lays.
  int height, width;
  char cells[SIDE][SIDE];
};

const Task& task();
void record(Kind kind, int row, int col, int value, int flag, int nesting = 0);
// The student's array at a cell of the bordered maze; null where there is none.
char* cellOf(void* maze, int row, int col);
void traceSearch(void* maze);
// Traces the search that the student's own main starts, and changes nothing in it.
void watchSearch(void* maze, const void* flag);
