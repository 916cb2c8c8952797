// The probe runs one part of a FindExit solution at a time and records what it does. It judges nothing.
#pragma once
#include "hooks.h"
#include "job.h"

enum Mode { CONSTRUCT = 'c', PRINT = 'p', SEARCH = 's', MAIN = 'm', WHOLE = 'w' };

// The order is that of KINDS in events.ts.
enum Kind { CALL, RETURN, PRINTED, CHANGE, END, ENDLESS, CONSTRUCTED, STARTED, READY };

const int SIDE = 10, MAX_COUNTS = 16;

// What order() in orders.ts writes.
struct Order {
  char mode;
  int skipsConstructor, flag, steers;
  // The student's conventions: where the play area starts in the array, and how a call names a cell.
  int origin, callOrigin, transposed;
  int countCount;
  struct { int side, extra; } counts[MAX_COUNTS];
  // The maze with its border, and with the crumbs that the order lays.
  int height, width;
  char cells[SIDE][SIDE];
};

const Order& order();
void record(Kind kind, int row, int col, int value, int flag);
// The student's array at a cell of the bordered maze; null where there is none.
char* cellOf(void* maze, int row, int col);
void traceSearch(void* maze);
