// Runs the constructor, Print or FindExit alone, with a correct array in place for the last two.
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <iostream>
#include <new>

#include "looping.h"
#include "probe.h"

namespace {

// No edition has this symbol, and as a bool it is neither true nor false.
const char UNSET = '?';
// MOVES in observe/construction.ts.
const int MOVES = 4;

// The search gets zeros, the likeliest luck of a real run.
char filler() { return task().part == CONSTRUCT || task().part == PRINT ? UNSET : 0; }

int heapBeforeStatics;

// What the constructor took with `new`, so that the probe reads no further than a grid of pointers goes.
const int MAX_BLOCKS = 256;
struct Block {
  const char *begin, *end;
} blocks[MAX_BLOCKS];
int blockCount;
bool isConstructing;

void recordArray(void* maze) {
  // After this byte, a crash is the probe's own.
  grader_trace("", 1);
  for (int row = 0; row < task().arrayHeight; row++) {
    GraderRow cells = grader_row(maze, row);
    char copy[SIDE];
    memset(copy, UNSET, SIDE);
    for (int col = 0; col < task().arrayWidth && col < cells.grader_length; col++) copy[col] = cells.grader_cells[col];
    grader_trace(copy, task().arrayWidth);
  }
  GraderRow order = grader_order(maze, 0);
  char letters[MOVES] = {};
  for (int nth = 0; nth < MOVES && nth < order.grader_length; nth++) letters[nth] = order.grader_cells[nth];
  grader_trace(letters, MOVES);
  for (int nth = 0; nth < task().countCount; nth++) {
    int count = grader_count(maze, nth, -1);
    grader_trace(&count, sizeof count);
  }
}

// False if the student's array has no room for this maze.
bool correctArray(void* maze) {
  const Task& it = task();
  for (int nth = 0; nth < it.countCount; nth++) {
    int side = it.counts[nth].side;
    if (side) grader_count(maze, nth, (side == 1 ? it.height : it.width) + it.counts[nth].extra);
  }
  // The order is the first line of the file.
  GraderRow order = grader_order(maze, it.setsOrder ? MOVES : 0);
  if (it.setsOrder && order.grader_length >= MOVES) memcpy(order.grader_cells, grader_job()->fileText, MOVES);
  if (!grader_row(maze, 0).grader_cells) return !it.skipsConstructor;
  for (int row = 1 - it.origin; row <= it.height + it.origin; row++) {
    for (int col = 1 - it.origin; col <= it.width + it.origin; col++) {
      char* cell = cellOf(maze, row, col);
      if (!cell) return false;
      *cell = it.cells[row][col];
    }
  }
  return true;
}

void runJob() {
  long printedBefore = lseek(1, 0, SEEK_CUR);
  void* maze = operator new(grader_size());
  std::cout.setstate(std::ios::badbit);
  blockCount = 0;
  isConstructing = true;
  grader_construct(maze);
  isConstructing = false;
  if (task().part == CONSTRUCT) return recordArray(maze);
  if (!correctArray(maze)) return;
  if (task().part == SEARCH) return traceSearch(maze);
  fflush(stdout);
  record(READY, 0, 0, lseek(1, 0, SEEK_CUR) - printedBefore, 0);
  std::cout.clear();
  grader_print(maze);
  std::cout.flush();
}

// A flag that main never sets then holds neither true nor false.
__attribute__((noinline)) void fillStack() {
  volatile char below[1 << 14];
  for (volatile char& byte : below) byte = UNSET;
}

}  // namespace

void* operator new(std::size_t size) {
  void* memory = malloc(size ? size : 1);
  if (!memory && std::get_new_handler()) std::get_new_handler()();
  if (!memory) throw std::bad_alloc();
  char* begin = static_cast<char*>(memory);
  if (isConstructing && blockCount < MAX_BLOCKS) blocks[blockCount++] = {begin, begin + size};
  return size > (1 << 20) ? memory : memset(memory, filler(), size);
}

int grader_room(const void* items, int size, bool areRows) {
  const char *at = static_cast<const char*>(items), *neverSet;
  for (int nth = blockCount - 1; nth >= 0; nth--) {
    if (at >= blocks[nth].begin && at < blocks[nth].end) return (blocks[nth].end - at) / size;
  }
  memset(&neverSet, UNSET, sizeof neverSet);
  // Memory from elsewhere, such as malloc, is taken to hold just this maze.
  return at && at != neverSet ? (areRows ? task().height : task().width) + 2 : 0;
}

void grader_before_statics() { heapBeforeStatics = mallinfo().uordblks; }

int grader_probe(int (*main)(int, char**, char**), int argc, char** argv, char* statics, char* staticsEnd) {
  if (task().part == MAIN) {
    setvbuf(stdout, nullptr, _IONBF, 0);
    fillStack();
  }
  if (task().part == MAIN || task().part == WHOLE) return main(argc, argv, environ);
  loopOverJobs({statics, staticsEnd, mallinfo().uordblks != heapBeforeStatics}, runJob);
  fflush(stdout);
  _exit(0);
}
