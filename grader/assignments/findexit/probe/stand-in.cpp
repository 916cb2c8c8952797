// Lets main run against a scripted Maze, which notes what it is handed and reports the outcome that the task gives.
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include <iostream>
#include <iterator>
#include <string>

#include "probe.h"

namespace {

// The order is that of STREAMS in events.ts.
enum Stream { GOOD, NOT_OPEN, PARTLY_READ, OTHER_CONTENT, NO_STREAM };

// MAX_STARTS in observe/main.ts.
const int MAX_STARTS = 1024;

Stream stateOf(std::istream& in, bool isUnread) {
  std::streampos at = in.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
  if (at == std::streampos(-1)) return NOT_OPEN;
  if (!isUnread) return GOOD;
  if (at != std::streampos(0) || in.fail()) return PARTLY_READ;
  std::string text(std::istreambuf_iterator<char>(in), {});
  in.rdbuf()->pubseekpos(0, std::ios::in);
  return text == grader_job()->fileText ? GOOD : OTHER_CONTENT;
}

bool isMazeFileOpen() {
  struct stat maze, open;
  if (stat(grader_job()->fileName, &maze) != 0) return false;
  for (int fd = 3; fd < 32; fd++) {
    if (fstat(fd, &open) == 0 && open.st_ino == maze.st_ino && open.st_dev == maze.st_dev) return true;
  }
  return false;
}

// Tells objects apart without putting an address in the trace.
int numberOf(const void* maze) {
  static const void* seen[16];
  int number = 0;
  while (number < 15 && seen[number] && seen[number] != maze) number++;
  seen[number] = maze;
  return number;
}

}  // namespace

bool grader_constructing(const void* maze, const void* stream, bool isUnread) {
  if (task().part != MAIN) return task().skipsConstructor;
  Stream state = stream ? stateOf(*static_cast<std::istream*>(const_cast<void*>(stream)), isUnread) : NO_STREAM;
  record(CONSTRUCTED, numberOf(maze), 0, state, isMazeFileOpen());
  return state != NO_STREAM && (state != GOOD || task().skipsConstructor);
}

bool grader_starting(const void* maze, int row, int col, const void* flag) {
  static int starts;
  if (task().part == WHOLE) watchSearch(const_cast<void*>(maze), flag);
  if (task().part != MAIN) return false;
  if (++starts > MAX_STARTS) _exit(0);
  std::cout.flush();
  fflush(stdout);
  unsigned char* outcome = static_cast<unsigned char*>(const_cast<void*>(flag));
  record(READY, numberOf(maze), 0, lseek(1, 0, SEEK_CUR), 0);
  record(STARTED, row, col, 0, outcome ? *outcome : 0);
  if (outcome) *outcome = task().flag;
  return true;
}

bool grader_answer() { return task().part == MAIN && task().flag; }
