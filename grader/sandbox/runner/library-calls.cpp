// Stands between the program and the C library, to see which files it opens and to skip its waiting.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "runner.h"

namespace {

FILE* (*realOpen)(const char*, const char*);

const char* firstFile() {
  static char path[sizeof settings.folder + 256];
  snprintf(path, sizeof path, "%s/%s", settings.folder, grader_job()->fileName);
  return path;
}

FILE* openFile(const char* path, const char* mode) {
  findOpen();
  if (!inProgram || !path) return realOpen(path, mode);
  bool reads = mode[0] == 'r';
  FILE* file = realOpen(reads && *path && strcmp(path, settings.alias) == 0 ? firstFile() : path, mode);
  size_t used = strnlen(inProgram->opened, sizeof inProgram->opened);
  if (used + strlen(path) + 4 < sizeof inProgram->opened) {
    sprintf(inProgram->opened + used, "%c%c%s\n", reads ? 'r' : 'w', file ? '+' : '-', path);
  }
  return file;
}

// A sleep only moves the program's clock, so an animation is graded at full speed.
int pretendToSleep(double seconds) {
  if (!inProgram) return 0;
  if (seconds * 1000 + inProgram->sleptNs / 1e6 > settings.sleepMs) stopAt(SLEEP);
  inProgram->sleptNs += seconds * SECOND + 1;
  return 0;
}

}  // namespace

void findOpen() {
  if (!realOpen) realOpen = real(fopen64, "fopen64");
}

extern "C" {

FILE* fopen(const char* path, const char* mode) { return openFile(path, mode); }
FILE* fopen64(const char* path, const char* mode) { return openFile(path, mode); }

unsigned sleep(unsigned seconds) { return pretendToSleep(seconds); }
int usleep(useconds_t micros) { return pretendToSleep(micros / 1e6); }
int nanosleep(const timespec* time, timespec*) { return pretendToSleep(time->tv_sec + time->tv_nsec / 1e9); }

// Starting a shell to pause, sleep or clear the screen would take longer than the whole run.
int system(const char* command) {
  const char* harmless[] = {"pause", "cls", "clear", "color"};
  for (const char* name : harmless) {
    if (command && strncasecmp(command, name, strlen(name)) == 0) return 0;
  }
  double seconds;
  int length = 0;
  if (command && sscanf(command, "sleep %lf%n", &seconds, &length) == 1 && !command[length]) return pretendToSleep(seconds);
  if (inProgram && command && strstr(command, "kill")) inProgram->sentSignal = 1;
  return real(system, "system")(command);
}
}
