#include <stdlib.h>
#include <string.h>

#include "probe.h"

const Order& order() {
  static Order current;
  static const GraderJob* readFor;
  if (readFor == grader_job()) return current;
  readFor = grader_job();
  current.mode = readFor->order[0];
  char* next = const_cast<char*>(readFor->order + 1);
  int* fields[] = {&current.skipsConstructor, &current.flag,       &current.steers,    &current.origin,
                   &current.callOrigin,       &current.transposed, &current.countCount};
  for (int* field : fields) *field = strtol(next, &next, 10);
  for (int nth = 0; nth < current.countCount; nth++) {
    current.counts[nth].side = strtol(next, &next, 10);
    current.counts[nth].extra = strtol(next, &next, 10);
  }
  char* cells;
  current.height = strtol(readFor->maze, &cells, 10);
  current.width = strtol(cells, &cells, 10);
  if (*next == '\n') cells = next;
  memset(current.cells, 'X', sizeof current.cells);
  for (int row = 1; row <= current.height; row++, cells += current.width + 1) {
    memcpy(&current.cells[row][1], cells + 1, current.width);
  }
  return current;
}

void record(Kind kind, int row, int col, int value, int flag) {
  const int event[] = {kind, row, col, value, flag};
  grader_trace(event, sizeof event);
}

char* cellOf(void* maze, int row, int col) {
  int shift = order().origin - 1;
  if (row + shift < 0 || col + shift < 0) return nullptr;
  GraderRow cells = grader_row(maze, row + shift);
  return col + shift < cells.grader_length ? cells.grader_cells + col + shift : nullptr;
}
