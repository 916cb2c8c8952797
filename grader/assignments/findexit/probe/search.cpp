// Records each call of the search, and keeps one mistake from hiding the rest: a call that goes on from
// a wall or from a cell it has expanded before is recorded, but its moves are not made.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "probe.h"

namespace {

const int MAX_CALLS = 1200;

struct Frame {
  int row, col;
  bool mayGoOn;
};

void* searched;
long flag;
bool reachedExit, expanded[SIDE][SIDE];
char known[SIDE][SIDE];
Frame frames[MAX_CALLS + 1];
int depth, calls, site;

int flagValue() { return static_cast<char>(flag) != 0; }

void recordChanges() {
  const Order& it = order();
  for (int row = 1 - it.origin; row <= it.height + it.origin; row++) {
    int first = 1 - it.origin, length = it.width + 2 * it.origin;
    char* cells = cellOf(searched, row, first);
    if (!cells || memcmp(cells, &known[row][first], length) == 0) continue;
    for (int col = first; col < first + length; col++) {
      if (known[row][col] != cells[col - first]) record(CHANGE, row, col, known[row][col] = cells[col - first], 0);
    }
  }
}

// Steering stands in for a correct flag, so that the other lines can be judged without the student's.
void recordAndSteer(Kind kind, int row, int col) {
  recordChanges();
  record(kind, row, col, site, flagValue());
  site = 0;
  if (order().steers) flag = reachedExit;
}

void recordEnd() {
  if (searched) recordAndSteer(END, 0, 0);
  searched = nullptr;
}

}  // namespace

void traceSearch(void* maze) {
  static int endsOnExit = atexit(recordEnd);
  searched = maze;
  flag = order().flag;
  reachedExit = depth = calls = site = 0;
  memset(expanded, 0, sizeof expanded);
  memcpy(known, order().cells, sizeof known);
  try {
    grader_find_exit(maze, order().callOrigin, order().callOrigin, &flag);
  } catch (...) {
    // Some solutions throw to unwind, and catch in main.
  }
  recordEnd();
}

void grader_site(int number) { site = number; }

bool grader_printing() {
  if (searched) recordAndSteer(PRINTED, 0, 0);
  return order().mode != PRINT && order().mode != WHOLE;
}

bool grader_enter(int first, int second) {
  if (!searched) return false;
  if (++calls > MAX_CALLS) {
    record(ENDLESS, 0, 0, 0, 0);
    _exit(0);
  }
  const Order& it = order();
  int row = (it.transposed ? second : first) + 1 - it.callOrigin;
  int col = (it.transposed ? first : second) + 1 - it.callOrigin;
  Frame* caller = depth > 0 ? &frames[depth - 1] : nullptr;
  if (caller && caller->mayGoOn) expanded[caller->row][caller->col] = true;
  int edge = 1 - it.origin;
  bool isInArray = row >= edge && col >= edge && row <= it.height + 1 - edge && col <= it.width + 1 - edge;
  bool isMade = isInArray && (!caller || caller->mayGoOn);
  if (isMade && it.cells[row][col] == 'E') reachedExit = true;
  frames[depth++] = {row, col, isMade && it.cells[row][col] != 'X' && !expanded[row][col]};
  recordAndSteer(CALL, row, col);
  return !isMade;
}

void grader_leave() {
  if (!searched) return;
  depth--;
  recordAndSteer(RETURN, 0, 0);
}
