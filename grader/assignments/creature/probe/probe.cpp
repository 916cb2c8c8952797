// Runs one task on the student's classes and records what they answer. It judges nothing.
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include <iostream>
#include <sstream>
#include <vector>

#include "calls.h"
#include "hooks.h"
#include "looping.h"

extern "C" {
size_t __sanitizer_get_current_allocated_bytes() __attribute__((weak));
int __lsan_do_recoverable_leak_check() __attribute__((weak));
}

namespace {

enum Task { SOLVE = 's', SANITIZE = 'z', NESTING = 'n', LOAD = 'l', AT_EXIT = 'a', LOCATION = 'w' };

// What Probe.runLists in probe.ts writes.
struct {
  char task;
  int row, col, fill, onlyLocal, needsMaze, swapsStart, skipsPicture, hearsPrintf;
} order;

const int LARGE_MAZE = 1000, MARGIN = 1 << 12, DEEP_STACK = 1 << 19;
GraderCalls calls;
int width, height, lineLength, exitRow, exitCol;
const char* cells;
char fell[256];
bool isCounting;
int nesting;
// How many calls of one function are under way, and the most there have been.
struct Calls { void* function; int open, most; } callsOf[256];
size_t lastRoom;
std::vector<void*> rooms;
int rowAt = -1, colAt = -1;

void record(const char* kind, const std::string& value = "") {
  char heading[40];
  grader_trace(heading, snprintf(heading, sizeof heading, "%s %zu\n", kind, value.size()));
  grader_trace(value.data(), value.size());
}

void flush() {
  std::cout.flush();
  fflush(stdout);
}

// Printing a large maze at each step is no mistake, but it would pass the limit on output.
void mute() {
  std::cout.setstate(std::ios::badbit);
  std::cerr.setstate(std::ios::badbit);
  std::clog.setstate(std::ios::badbit);
  static int unwritable = open(".", O_RDONLY);
  if (!order.hearsPrintf) dup2(unwritable, 1);
}

// What a call writes to the standard output, by whatever means.
std::string printedBy(GraderCall call, GraderScene& scene) {
  flush();
  std::cout.clear();
  int usual = dup(1), file = memfd_create("printed", 0);
  dup2(file, 1);
  call(scene);
  flush();
  dup2(usual, 1);
  std::string text(std::min(lseek(file, 0, SEEK_END), 1L << 18), ' ');
  if (pread(file, &text[0], text.size(), 0) < 0) text.clear();
  close(usual);
  close(file);
  return text;
}

void recordPicture(GraderScene& scene) {
  if (calls.grader_print_maze) record("picture", printedBy(calls.grader_print_maze, scene));
}

long ask(GraderCall call, GraderScene& scene) {
  call(scene);
  return scene.grader_answer;
}

// One answer for each cell, row by row.
template <class Answer>
std::string askEachCell(GraderScene& scene, Answer answer) {
  std::string answers;
  for (int row = 0; row < height; row++) {
    for (int col = 0; col < width; col++) {
      scene.grader_row = row;
      scene.grader_col = col;
      answers += answer(cells[row * lineLength + col] == cells[order.row * lineLength + order.col]) ? '1' : '0';
    }
  }
  return answers;
}

void place(GraderScene& scene) {
  if (order.swapsStart) std::swap(scene.grader_row, scene.grader_col);
  calls.grader_place(scene);
  if (order.swapsStart) std::swap(scene.grader_row, scene.grader_col);
}

void solve(GraderScene& scene) {
  place(scene);
  isCounting = order.task == NESTING;
  calls.grader_solve(scene);
  isCounting = false;
  record("path", scene.grader_path.substr(0, 1 << 16));
  if (order.task == NESTING) return;
  if (order.task == SOLVE) return recordPicture(scene);
  if (calls.grader_print_maze && !order.skipsPicture) printedBy(calls.grader_print_maze, scene);
  if (calls.grader_remove) calls.grader_remove(scene);
  if (calls.grader_unload) calls.grader_unload(scene);
  free(scene.grader_creature);
  free(scene.grader_maze);
}

void describeMaze(GraderScene& scene) {
  if (calls.grader_exit_row) record("exitRow", std::to_string(ask(calls.grader_exit_row, scene)));
  if (calls.grader_exit_column) record("exitColumn", std::to_string(ask(calls.grader_exit_column, scene)));
  recordPicture(scene);
  if (calls.grader_is_clear) record("clear", askEachCell(scene, [&](bool) { return ask(calls.grader_is_clear, scene); }));
}

void askAtExit(GraderScene& scene) {
  record("answers", askEachCell(scene, [&](bool isOpen) {
    // Each creature takes memory, so a large maze is only asked about the exit's row and column.
    if (!isOpen || (width * height > LARGE_MAZE && scene.grader_row != exitRow && scene.grader_col != exitCol)) return 0L;
    record("asked", std::to_string(scene.grader_row * width + scene.grader_col));
    place(scene);
    return ask(calls.grader_at_exit, scene);
  }));
}

void printLocation(GraderScene& scene) {
  std::ostringstream given;
  scene.grader_out = &given;
  place(scene);
  record("elsewhere", printedBy(calls.grader_print_location, scene));
  record("location", given.str().substr(0, 1 << 12));
}

void perform() {
  GraderScene scene = {nullptr, nullptr, order.row, order.col, "", &std::cout, 0};
  if (order.needsMaze) calls.grader_load(scene);
  record("loaded");
  if (order.task == LOAD) describeMaze(scene);
  else if (order.task == AT_EXIT) askAtExit(scene);
  else if (order.task == LOCATION) printLocation(scene);
  else solve(scene);
}

// Finds where a creature keeps its row and column, by making one and looking.
void findCoordinates() {
  GraderScene scene = {nullptr, nullptr, 77, 33, "", &std::cout, 0};
  place(scene);
  const int* words = static_cast<int*>(scene.grader_creature);
  for (int index = lastRoom / sizeof(int) - 1; index >= 0; index--) {
    if (words[index] == 77) rowAt = index;
    if (words[index] == 33) colAt = index;
  }
  if (rowAt < 0 || colAt < 0) abort();
  if (order.task != SANITIZE) return;
  calls.grader_remove(scene);
  free(scene.grader_creature);
}

size_t allocated() {
  return __sanitizer_get_current_allocated_bytes ? __sanitizer_get_current_allocated_bytes() : mallinfo().uordblks;
}

const size_t heapBeforeStatics = allocated();

// Zeroes the stack, so that an unset local variable holds 0 whatever ran before.
__attribute__((noinline)) void clearStack() {
  char near[1 << 14];
  explicit_bzero(near, sizeof near);
  char* below = reinterpret_cast<char*>((reinterpret_cast<size_t>(near) - 1024) & ~size_t(4095));
  madvise(below - DEEP_STACK, DEEP_STACK, MADV_DONTNEED);
  errno = 0;
}

void runJob() {
  const GraderJob& job = *grader_job();
  sscanf(job.command, "%c %d %d %d %d %d %d %d %d", &order.task, &order.row, &order.col, &order.fill, &order.onlyLocal,
         &order.needsMaze, &order.swapsStart, &order.skipsPicture, &order.hearsPrintf);
  sscanf(job.fileText, "%d %d %d %d", &width, &height, &exitRow, &exitCol);
  lineLength = width + 1 + (job.fileText[job.fileLength - 2] == '\r');
  cells = job.fileText + job.fileLength - height * lineLength;
  nesting = 0;
  memset(callsOf, 0, sizeof callsOf);
  memset(fell, '0', sizeof fell);
  int usual = dup(1);
  if (order.task == SANITIZE || order.task == NESTING || width * height > LARGE_MAZE || order.hearsPrintf) mute();
  size_t before = order.task == SANITIZE ? allocated() : 0;
  clearStack();
  perform();
  // The search for leaks is slow, and there can be none if all memory came back.
  bool leaks = order.task == SANITIZE && allocated() > before && __lsan_do_recoverable_leak_check();
  record("done");
  flush();
  // The runner keeps standard error only for a process's last maze, so a sanitizer's report ends the process.
  if (leaks || (__lsan_do_recoverable_leak_check && lseek(2, 0, SEEK_CUR) > 0)) _exit(leaks);
  dup2(usual, 1);
  close(usual);
  std::cerr.clear();
  std::clog.clear();
  for (void* room : rooms) free(room);
  rooms.clear();
}

Calls& callsTo(void* function) {
  Calls* each = callsOf;
  while (each->function && each->function != function && each < callsOf + 255) each++;
  each->function = function;
  return *each;
}

}  // namespace

extern "C" {

bool grader_on_exit(const void* object) {
  const int* creature = static_cast<const int*>(object);
  if (rowAt < 0) findCoordinates();
  return creature[rowAt] == exitRow && creature[colAt] == exitCol;
}

bool grader_is_muted() { return std::cout.bad(); }

// An animation pauses at every step, which on a large maze adds up to more than any limit.
unsigned sleep(unsigned) { return 0; }
int usleep(useconds_t) { return 0; }
int nanosleep(const timespec*, timespec*) { return 0; }

void grader_fell(int function) {
  if (fell[function % sizeof fell] == '1') return;
  fell[function % sizeof fell] = '1';
  record("fell", std::string(fell, sizeof fell));
}

int grader_unset(int local) { return order.onlyLocal < 0 || order.onlyLocal == local ? order.fill : 0; }

// Called in a build with -finstrument-functions. The count is recorded as it grows, so a crash cannot lose it.
void __cyg_profile_func_enter(void* function, void* caller) {
  if (!isCounting) return;
  Calls& calls = callsTo(function);
  if (++calls.open <= calls.most) return;
  calls.most = calls.open;
  if (calls.most > 1 && ++nesting < 5000) record("nesting", std::to_string(nesting));
  // No search that ends is this many calls deep for each cell.
  if (calls.most < 16 * width * height) return;
  Dl_info program = {};
  dladdr(function, &program);
  // The address of the call, as addr2line takes it.
  record("endless", std::to_string(static_cast<char*>(caller) - 1 - static_cast<char*>(program.dli_fbase)));
  _exit(0);
}

void __cyg_profile_func_exit(void* function, void*) {
  if (isCounting) callsTo(function).open--;
}
}

// An unset member, or a read just outside the object, must give the same value on every run.
void* grader_room(unsigned long size) {
  lastRoom = size;
  if (order.task == SANITIZE) return memset(malloc(size), 0, size);
  rooms.push_back(memset(malloc(size + 2 * MARGIN), order.fill, size + 2 * MARGIN));
  return static_cast<char*>(rooms.back()) + MARGIN;
}

// Clears new memory, so that nothing of an earlier maze shows. A sanitized build uses the sanitizer's own `new`.
void* operator new(std::size_t size) {
  void* memory = calloc(size ? size : 1, 1);
  if (!memory && std::get_new_handler()) std::get_new_handler()();
  if (!memory) throw std::bad_alloc();
  return order.fill ? memset(memory, order.fill, size) : memory;
}

int grader_probe(const GraderCalls& given, const char* statics, const char* staticsEnd) {
  calls = given;
  static char buffer[BUFSIZ];
  setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
  loopOverJobs({statics, staticsEnd, allocated() != heapBeforeStatics}, runJob);
  _exit(0);
}
