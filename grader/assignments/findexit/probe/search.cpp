// Records each call of the search. When the search runs alone, one mistake must not hide the rest, so a call
// that goes on from a wall or from a cell it has expanded before is recorded, but its moves are not made.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <exception>

#include "probe.h"

namespace {

const int FIND_EXIT = 0, MAX_DEPTH = SIDE * SIDE * 8;

struct Frame {
  int row, col;
  bool mayGoOn;
};

void* searched;
long ownFlag;
const char* flag;
bool reachedExit, hasThrown, expanded[SIDE][SIDE];
char known[SIDE][SIDE];
Frame frames[MAX_DEPTH];
int depth, calls, site;
// How many calls of each function are running, and of the one that has most.
int running[MAX_FUNCTIONS], nesting[MAX_DEPTH], allRunning;

// An array that lies within the object is unchanged as long as the object's bytes are.
bool isInObject;
char objectBefore[SIDE * SIDE * 2];

bool isObjectUnchanged() {
  if (!isInObject) return false;
  if (memcmp(objectBefore, searched, grader_size()) == 0) return true;
  memcpy(objectBefore, searched, grader_size());
  return false;
}

// Takes in what the array holds now, and records the differences unless it is the first look.
void readArray(bool isFirstLook) {
  if (isObjectUnchanged() && !isFirstLook) return;
  const Task& it = task();
  int first = 1 - it.origin, length = it.width + 2 * it.origin;
  for (int row = first; row <= it.height + it.origin; row++) {
    char* cells = it.isTransposed ? nullptr : cellOf(searched, row, first);
    if (cells && memcmp(cells, &known[row][first], length) == 0) continue;
    for (int col = first; col < first + length; col++) {
      char* cell = cellOf(searched, row, col);
      if (!cell) continue;
      if (!isFirstLook && known[row][col] != *cell) record(CHANGE, row, col, *cell, 0, nesting[allRunning]);
      known[row][col] = *cell;
    }
  }
}

// Steering stands in for a correct flag, so that the other lines can be judged without the student's.
void recordAndSteer(Kind kind, int row, int col, int value) {
  record(kind, row, col, value, flag ? *flag != 0 : -1, nesting[allRunning]);
  site = 0;
  if (task().steers) ownFlag = reachedExit;
}

void recordEnd() {
  if (!searched) return;
  readArray(false);
  recordAndSteer(END, 0, 0, hasThrown);
  searched = nullptr;
}

void begin(void* maze, const void* itsFlag) {
  static int endsOnExit = atexit(recordEnd);
  searched = maze;
  flag = static_cast<const char*>(itsFlag);
  reachedExit = hasThrown = depth = calls = site = allRunning = 0;
  memset(expanded, 0, sizeof expanded);
  memset(running, 0, sizeof running);
  isInObject = grader_is_plain_array() && grader_size() <= sizeof objectBefore;
  readArray(true);
}

[[noreturn]] void giveUp() {
  record(ENDLESS, 0, 0, 0, 0);
  fflush(stdout);
  _exit(0);
}

// True if the move is to be skipped.
bool move(int row, int col) {
  const Task& it = task();
  if (++calls > it.maxCalls) giveUp();
  Frame* caller = depth > 0 ? &frames[depth - 1] : nullptr;
  if (caller && caller->mayGoOn) expanded[caller->row][caller->col] = true;
  int edge = 1 - it.origin;
  bool isInArray = row >= edge && col >= edge && row <= it.height + 1 - edge && col <= it.width + 1 - edge;
  bool isMade = isInArray && (!caller || caller->mayGoOn);
  if (isMade && it.cells[row][col] == it.exit) reachedExit = true;
  frames[depth++] = {row, col, isMade && it.cells[row][col] != it.wall && !expanded[row][col]};
  recordAndSteer(CALL, row, col, site);
  return !isMade && it.part == SEARCH;
}

}  // namespace

void traceSearch(void* maze) {
  ownFlag = task().flag;
  begin(maze, &ownFlag);
  try {
    grader_find_exit(maze, task().first, task().second, &ownFlag);
  } catch (...) {
    hasThrown = true;
  }
  recordEnd();
}

void watchSearch(void* maze, const void* itsFlag) {
  static bool hasStarted;
  if (!hasStarted) begin(maze, itsFlag);
  hasStarted = true;
}

void grader_site(int number) { site = number; }

bool grader_printing() {
  if (searched) {
    readArray(false);
    recordAndSteer(PRINTED, 0, 0, site);
  }
  return task().part != PRINT && task().part != WHOLE;
}

bool grader_enter(int function, const int* numbers) {
  if (!searched) return false;
  const Task& it = task();
  readArray(false);
  if (++allRunning == MAX_DEPTH) giveUp();
  nesting[allRunning] = ++running[function] > nesting[allRunning - 1] ? running[function] : nesting[allRunning - 1];
  return function == it.mover && move(numbers[it.rowAt] + 1 - it.callOrigin, numbers[it.colAt] + 1 - it.callOrigin);
}

void grader_leave(int function) {
  if (!searched || running[function] == 0) return;
  readArray(false);
  if (function == task().mover) {
    depth--;
    recordAndSteer(RETURN, 0, 0, std::uncaught_exception());
  }
  allRunning--;
  if (--running[function] == 0 && function == FIND_EXIT && task().part == WHOLE) recordEnd();
}
