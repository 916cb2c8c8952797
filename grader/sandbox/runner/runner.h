// The runner forks a program once for each maze, before any of the program's own code has run.
// It uses little but the C library, which keeps it quick to build and out of the program's way.
#pragma once
#include <dlfcn.h>
#include <sys/types.h>

#include "job.h"

// The order is that of LIMITS in protocol.ts. KILLED, from outside, ends the batch and is never sent.
enum Limit { NONE, CPU, SLEEP, BLOCKED, OUTPUT, DISK, MEMORY, STACK, PROCESSES, WALL_CLOCK, KILLED };

const int MAX_GROUPS = 32;
const long SECOND = 1000000000;

struct Batch {
  long cpuSeconds, sleepMs, memoryBytes, outputBytes, diskBytes, processes, kernelProcesses;
  long stopAfter, budgetMs, realExec, looping, sanitized, jobCount;
  const char* mazeFile;
  // Another name under which the maze can be opened.
  const char* alias;
  const char* input;
  GraderJob* jobs;
  long failures[MAX_GROUPS];
};

const int JOBS_PER_PROCESS = 256;
const int MAX_FRAMES = 32;
const long TRACE_BYTES = 1 << 20;

// Written by the program's process, so the runner trusts no length in it.
struct Shared {
  int firstJob, finished, mayLoop, limit, askedForInput, forks, frameCount;
  // It sent a signal that ends a process; it went on, deep in calls, past the limit on its output or trace.
  int sentSignal, overran;
  long sleptNs, clockReads, randomDraws, traceLength;
  unsigned long frames[MAX_FRAMES];
  struct { long traceEnd, outputEnd; } ends[JOBS_PER_PROCESS];
  char opened[2048];
  char trace[TRACE_BYTES];
};

struct Usage {
  long processes, running, cpuMs, memoryBytes;
};

extern Batch batch;
// Null in the runner itself; set in the program's process.
extern Shared* inProgram;
extern char mazePath[4096];

// The C library's own version of a function that the runner stands in for.
template <typename Function>
Function* real(Function*, const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

void becomeProgram(Shared* shared, int sharedFd, char** argv);
void watchSignals();
void writeMaze(const GraderJob& job);
[[noreturn]] void stopAt(Limit limit);

Usage usageOfDescendants();
// True if any process was left.
bool endDescendants(pid_t group);
long folderBytes();
bool emptyFolder();
