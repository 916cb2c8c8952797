// The fork loop: reads a batch from standard input and writes a record for each run to standard output.
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runner.h"

Batch batch;
char mazePath[4096];

namespace {

const long TICK_MS = 20, KEPT_OUTPUT = 128 << 10, KEPT_ERRORS = 16 << 10;
const long BATCH_BYTES = 32 << 20;

struct Ending {
  int status, limit, strays;
  long cpuMs, blockedMs;
};

Shared* shared;
FILE* records;
int outputFd, errorFd;
long sentBytes;

[[noreturn]] void giveUp(const char* what, bool hasErrno = true) {
  if (hasErrno) perror(what);
  else fprintf(stderr, "%s; grade again.\n", what);
  _exit(70);
}

void* mapMemory(size_t length, int flags, int fd) {
  void* memory = mmap(nullptr, length, PROT_READ | PROT_WRITE, flags, fd, 0);
  if (memory == MAP_FAILED) giveUp("mmap");
  return memory;
}

// A batch is its length on a line of 16 bytes, then fields that each end in a NUL.
void readBatch() {
  char header[17] = {};
  if (read(0, header, 16) != 16) giveUp("batch");
  long length = atol(header);
  char* next = static_cast<char*>(mapMemory(length, MAP_PRIVATE | MAP_ANONYMOUS, -1));
  for (long have = 0, got; have < length; have += got) {
    if ((got = read(0, next + have, length - have)) <= 0) giveUp("batch");
  }
  auto field = [&next] {
    char* start = next;
    next += strlen(next) + 1;
    return start;
  };
  long* numbers[] = {&batch.cpuSeconds, &batch.sleepMs,   &batch.memoryBytes,     &batch.outputBytes,
                     &batch.diskBytes,  &batch.processes, &batch.kernelProcesses, &batch.stopAfter,
                     &batch.budgetMs,   &batch.realExec,  &batch.looping,         &batch.sanitized,
                     &batch.jobCount};
  for (long* number : numbers) *number = atol(field());
  batch.mazeFile = field();
  batch.alias = field();
  batch.input = field();
  batch.jobs = static_cast<GraderJob*>(
      mapMemory((batch.jobCount + 1) * sizeof(GraderJob), MAP_PRIVATE | MAP_ANONYMOUS, -1));
  for (GraderJob* job = batch.jobs; job < batch.jobs + batch.jobCount; job++) {
    job->group = atoi(field()) % MAX_GROUPS;
    job->maze = field();
    job->mazeLength = strlen(job->maze);
    job->order = field();
  }
}

long clamp(long value, long low, long high) { return value < low ? low : value > high ? high : value; }

// Time spent waiting for a processor counts for nothing, so a busy host fails nobody.
Limit limitPassed(long tick, long& blockedMs) {
  Usage usage = usageOfDescendants();
  if (usage.running == 0) blockedMs += TICK_MS;
  if (usage.processes > batch.processes) return PROCESSES;
  if (usage.memoryBytes > batch.memoryBytes * (batch.sanitized ? 2 : 1)) return MEMORY;
  if (folderBytes() >= batch.diskBytes) return DISK;
  if (usage.processes > 1 && usage.cpuMs > batch.cpuSeconds * 1000) return CPU;
  if (blockedMs >= batch.cpuSeconds * 1000) return BLOCKED;
  return tick * TICK_MS > batch.cpuSeconds * 100000 ? WALL_CLOCK : NONE;
}

long cpuMsOfChildren() {
  rusage usage;
  getrusage(RUSAGE_CHILDREN, &usage);
  return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 +
         (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000;
}

Ending await(pid_t child, const sigset_t& wakers) {
  static long spentMs;
  Ending ending = {};
  const timespec pause = {0, TICK_MS * 1000000};
  for (long tick = 0; !ending.limit;) {
    int waker = sigtimedwait(&wakers, nullptr, &pause);
    if (waker == SIGTERM || waker == SIGINT) {
      endDescendants(child);
      _exit(70);
    }
    if (waitpid(child, &ending.status, WNOHANG) == child) break;
    if (waker < 0) ending.limit = shared->limit ? NONE : limitPassed(++tick, ending.blockedMs);
    if (shared->limit) ending.limit = clamp(shared->limit, CPU, PROCESSES);
  }
  ending.strays = endDescendants(child);
  ending.cpuMs = cpuMsOfChildren() - spentMs;
  spentMs += ending.cpuMs;
  int signal = WIFSIGNALED(ending.status) ? WTERMSIG(ending.status) : 0;
  long printed = lseek(outputFd, 0, SEEK_END), complained = lseek(errorFd, 0, SEEK_END);
  bool isKilled = (signal == SIGKILL || signal == SIGTERM) && !shared->sentSignal;
  if (shared->overran && shared->limit != STACK) ending.limit = OUTPUT;
  else if (shared->limit) ending.limit = clamp(shared->limit, CPU, PROCESSES);
  else if (ending.limit) return ending;
  else if (printed >= batch.outputBytes || complained >= batch.outputBytes) ending.limit = OUTPUT;
  else if (signal == SIGXFSZ || folderBytes() >= batch.diskBytes) ending.limit = DISK;
  else if (signal == SIGXCPU || ending.cpuMs >= batch.cpuSeconds * 1000 + 500) ending.limit = CPU;
  else if (isKilled) ending.limit = KILLED;
  return ending;
}

void sendBytes(const void* bytes, long length) {
  fprintf(records, "%ld\n", length);
  fwrite(bytes, 1, length, records);
  sentBytes += length;
}

// Of long output it keeps the start, and the end, where the verdict is.
void sendFile(int fd, long from, long to, long kept) {
  static char text[KEPT_OUTPUT];
  long length = clamp(to - from, 0, kept), tail = to - from > kept ? kept / 4 : 0;
  if (length > 0 && pread(fd, text, length - tail, from) < 0) length = tail = 0;
  if (tail > 0 && pread(fd, text + length - tail, tail, to - tail) < 0) length = 0;
  sendBytes(text, length);
}

// Sends the job that was `nth` in its process. Only the last of them has an ending of its own.
void sendRecord(int job, int nth, const Ending* ending) {
  const Ending clean = {};
  const Ending& it = ending ? *ending : clean;
  fprintf(records, "%d %d %d %d %d %d", job, WIFEXITED(it.status) ? WEXITSTATUS(it.status) : 0,
          WIFSIGNALED(it.status) ? WTERMSIG(it.status) : 0, it.limit, it.strays, ending && shared->askedForInput);
  long frames = ending ? clamp(shared->frameCount, 0, MAX_FRAMES) : 0;
  for (int frame = 0; frame < frames; frame++) fprintf(records, " %lu", shared->frames[frame]);
  fputc('\n', records);
  long traceFrom = clamp(nth ? shared->ends[nth - 1].traceEnd : 0, 0, TRACE_BYTES);
  long traceTo = clamp(ending ? shared->traceLength : shared->ends[nth].traceEnd, traceFrom, TRACE_BYTES);
  sendFile(outputFd, nth ? shared->ends[nth - 1].outputEnd : 0,
           ending ? lseek(outputFd, 0, SEEK_END) : shared->ends[nth].outputEnd, KEPT_OUTPUT);
  sendFile(errorFd, 0, ending ? lseek(errorFd, 0, SEEK_END) : 0, KEPT_ERRORS);
  sendBytes(shared->trace + traceFrom, traceTo - traceFrom);
  sendBytes(shared->opened, ending ? strnlen(shared->opened, sizeof shared->opened) : 0);
}

int freshFile(const char* text) {
  int fd = memfd_create("stream", 0);
  if (fd < 0 || pwrite(fd, text, strlen(text), 0) < 0) giveUp("memfd");
  return fd;
}

sigset_t takeCharge() {
  sigset_t wakers;
  sigemptyset(&wakers);
  sigaddset(&wakers, SIGCHLD);
  // As the first process of a PID namespace, the runner must not let the program end it.
  if (getpid() != 1) {
    sigaddset(&wakers, SIGTERM);
    sigaddset(&wakers, SIGINT);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
  }
  sigprocmask(SIG_BLOCK, &wakers, nullptr);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_DUMPABLE, 0);
  return wakers;
}

// The path is absolute, since the program may change its folder.
void locateMaze() {
  if (!getcwd(mazePath, sizeof mazePath - 257)) giveUp("getcwd");
  strncat(strcat(mazePath, "/"), batch.mazeFile, 255);
}

// Returns only in a forked copy, which goes on to be the program.
void supervise(char** argv) {
  readBatch();
  locateMaze();
  sigset_t wakers = takeCharge();
  int sharedFd = freshFile("");
  if (ftruncate(sharedFd, sizeof(Shared)) != 0) giveUp("memfd");
  shared = static_cast<Shared*>(mapMemory(sizeof(Shared), MAP_SHARED, sharedFd));
  records = fdopen(dup(1), "w");
  setvbuf(records, static_cast<char*>(mapMemory(1 << 16, MAP_PRIVATE | MAP_ANONYMOUS, -1)), _IOFBF, 1 << 16);
  long spentMs = 0;
  bool mayLoop = batch.looping;
  int job = 0;
  for (; job < batch.jobCount && spentMs < batch.budgetMs && sentBytes < BATCH_BYTES; job++) {
    if (batch.failures[batch.jobs[job].group] >= batch.stopAfter) continue;
    memset(shared, 0, shared->trace - reinterpret_cast<char*>(shared));
    shared->firstJob = job;
    shared->mayLoop = mayLoop;
    outputFd = freshFile("");
    errorFd = freshFile("");
    fflush(records);
    pid_t child = fork();
    if (child < 0) giveUp("fork");
    if (child == 0) {
      int streams[] = {freshFile(batch.input), outputFd, errorFd};
      for (int fd = 0; fd < 3; fd++) close((dup2(streams[fd], fd), streams[fd]));
      close(fileno(records));
      return becomeProgram(shared, sharedFd, argv);
    }
    Ending ending = await(child, wakers);
    if (!emptyFolder()) ending.limit = DISK;
    spentMs += ending.cpuMs + ending.blockedMs;
    int finished = clamp(shared->finished, 0, clamp(batch.jobCount - job - 1, 0, JOBS_PER_PROCESS - 1));
    for (int nth = 0; nth < finished; nth++) sendRecord(job++, nth, nullptr);
    bool failed = ending.limit || WIFSIGNALED(ending.status) || (batch.sanitized && ending.status);
    if (failed && finished > 0) {
      // An earlier maze may be to blame, so this one gets a process of its own, as do all after it.
      mayLoop = false;
      job--;
    } else {
      if (ending.limit == KILLED) giveUp("the program was killed from outside", false);
      sendRecord(job, finished, &ending);
      bool isCheap = !ending.limit || (ending.limit == STACK && !shared->overran);
      if (failed) batch.failures[batch.jobs[job].group] += isCheap ? 1 : batch.stopAfter;
    }
    close(outputFd);
    close(errorFd);
  }
  fprintf(records, "end %d %ld\n", job < batch.jobCount, spentMs);
  fflush(records);
  _exit(0);
}

__attribute__((constructor)) void start(int, char** argv) {
  const char* role = getenv("GRADER_ROLE");
  if (!role) return;
  bool isRunner = strcmp(role, "runner") == 0;
  // After a real exec, the role holds the descriptor of the shared memory, two limits and the maze's names.
  static char mazeFile[256], alias[4096];
  int sharedFd = -1;
  sscanf(role, "%d %ld %ld %255[^/]/%4095[^\n]", &sharedFd, &batch.sleepMs, &batch.processes, mazeFile, alias);
  unsetenv("GRADER_ROLE");
  if (isRunner) return supervise(argv);
  batch.mazeFile = mazeFile;
  batch.alias = alias;
  locateMaze();
  inProgram = static_cast<Shared*>(mapMemory(sizeof(Shared), MAP_SHARED, sharedFd));
  close(sharedFd);
  watchSignals();
}

}  // namespace
