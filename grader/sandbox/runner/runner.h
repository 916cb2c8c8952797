// The runner forks a program once for each job, before any of the program's own code has run.
// It uses little but the C library, which keeps it quick to build and out of the program's way.
#pragma once
#include <dlfcn.h>
#include <sys/types.h>

#include "job.h"

// The order is that of LIMITS in protocol.ts. KILLED, from outside, ends the batch and is never sent.
enum Limit { NONE, CPU, SLEEP, BLOCKED, OUTPUT, DISK, MEMORY, STACK, PROCESSES, WALL_CLOCK, KILLED };

const int MAX_GROUPS = 32, MAX_ARGS = 1000;
const long SECOND = 1000000000;

struct Settings {
  long cpuSeconds, sleepMs, memoryBytes, outputBytes, diskBytes, processes, kernelProcesses, keptOutput;
  long stopAfter, budgetMs, realExec, looping, sanitized, pressesEnter, otherChance, jobCount;
  // Another name under which a job's first file can be opened.
  char alias[2048];
  // The working folder in full, since the program may change its own.
  char folder[2048];
};

struct Field {
  const char* bytes;
  long length;
};

struct Job : GraderJob {
  long group, argCount, fileCount;
  Field standardInput;
  // Its arguments, standard input and file names, which one process cannot change from job to job.
  Field frame;
  char *args, *names, *texts, *end;
};

const int JOBS_PER_PROCESS = 256;
const int MAX_FRAMES = 32;
const long TRACE_BYTES = 1 << 20;

// Written by the program's process, so the runner trusts no length in it.
struct Shared {
  int jobCount, started, finished, limit, askedForInput, forks, frameCount;
  // It sent a signal that ends a process; it went on, deep in calls, past the limit on its output or trace.
  int sentSignal, overran;
  long sleptNs, clockReads, randomDraws, traceLength;
  unsigned long frames[MAX_FRAMES];
  struct { long traceEnd, outputEnd; } ends[JOBS_PER_PROCESS];
  char opened[2048];
  char trace[TRACE_BYTES];
  // Only after a real exec, which forgets them.
  Settings settings;
  // The jobs of this process, and no others.
  char jobs[];
};

struct Streams {
  int input, output, errors;
};

struct Ending {
  int status, limit, strays;
  long cpuMs, blockedMs, printed, complained;
};

struct Usage {
  long processes, running, cpuMs, memoryBytes;
};

extern Settings settings;
// Null in the runner itself; set in the program's process.
extern Shared* inProgram;

inline long clamp(long value, long low, long high) { return value < low ? low : value > high ? high : value; }

// The C library's own version of a function that the runner stands in for.
template <typename Function>
Function* real(Function*, const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

void findOpen();
void prepareStreams();
void abortOnNoMemory();
void locateProgram();
void reclaimCalls(unsigned long programBase, unsigned long programEnd);
void becomeProgram(Shared* shared, int sharedFd, char** argv);
void resumeProgram(Shared* shared);
[[noreturn]] void stopAt(Limit limit);

[[noreturn]] void giveUp(const char* what, bool hasErrno = true);
// Memory that a forked program does not get.
char* runnersOwnMemory(long length);

// A number ends in a space. A field is its length, its bytes and a NUL.
long readNumber(char*& next);
Field readField(char*& next);
Job readJob(char* start);
void writeFiles(Job job);
char** takeArguments(Job job, char* program);
void findStartOfMain();

void startRecords();
// Sends the job that was `nth` in its process. Only the last of them has an ending of its own.
void sendRecord(const Shared* shared, Streams streams, long job, int nth, const Ending* ending);
long recordedBytes();
void endRecords(bool exhausted, long spentMs);

Usage usageOfDescendants();
// True if any process was left.
bool endDescendants(pid_t group);
long folderBytes();
// Returns the bytes that it held, or -1 if it cannot be emptied.
long emptyFolder();
