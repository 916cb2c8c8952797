#include <stdlib.h>
#include <string.h>

#include <utility>

#include "probe.h"

const Task& task() {
  static Task it;
  static const char* readFor;
  if (readFor == grader_job()->command) return it;
  readFor = grader_job()->command;
  it.part = readFor[0];
  char* next = const_cast<char*>(readFor + 1);
  int* fields[] = {&it.skipsConstructor, &it.flag,  &it.steers, &it.first,     &it.second,   &it.origin,
                   &it.callOrigin,       &it.mover, &it.rowAt,  &it.colAt,     &it.maxCalls, &it.arrayHeight,
                   &it.arrayWidth,       &it.wall,  &it.exit,   &it.height,    &it.width,    &it.setsOrder,
                   &it.isTransposed,     &it.countCount};
  for (int* field : fields) *field = strtol(next, &next, 10);
  for (int nth = 0; nth < it.countCount; nth++) {
    it.counts[nth].side = strtol(next, &next, 10);
    it.counts[nth].extra = strtol(next, &next, 10);
  }
  for (int row = 0; row < it.height + 2; row++, next += it.width + 3) memcpy(it.cells[row], next + 1, it.width + 2);
  return it;
}

void record(Kind kind, int row, int col, int value, int flag, int nesting) {
  const int event[] = {kind, row, col, value, flag, nesting};
  grader_trace(event, sizeof event);
}

char* cellOf(void* maze, int row, int col) {
  int shift = task().origin - 1;
  if (task().isTransposed) std::swap(row, col);
  if (row + shift < 0 || col + shift < 0) return nullptr;
  GraderRow cells = grader_row(maze, row + shift);
  return col + shift < cells.grader_length ? cells.grader_cells + col + shift : nullptr;
}
