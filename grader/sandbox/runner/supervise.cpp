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

Settings settings;

namespace {

const long TICK_MS = 20, BATCH_BYTES = 32 << 20;
// More than any program that pauses at each step needs. One that reads to the end still gets there.
const long ENTER_PRESSES = 1 << 16;
// Jobs that share a process take no more than this, unless the first alone does.
const long SHARED_JOB_BYTES = 256 << 10;

Shared* shared;
long sharedBytes;
Streams streams = {-1};
// Where each job starts, and the last ends.
char** jobs;
long failures[MAX_GROUPS];

void* mapMemory(size_t length, int flags, int fd) {
  void* memory = mmap(nullptr, length, PROT_READ | PROT_WRITE, flags, fd, 0);
  if (memory == MAP_FAILED) giveUp("mmap");
  return memory;
}

// A batch is its length on a line of 16 bytes, then the settings, then the jobs.
void readBatch() {
  char header[17] = {};
  if (read(0, header, 16) != 16) giveUp("batch");
  long length = atol(header);
  char* next = runnersOwnMemory(length);
  for (long have = 0, got; have < length; have += got) {
    if ((got = read(0, next + have, length - have)) <= 0) giveUp("batch");
  }
  for (long* number = &settings.cpuSeconds; number <= &settings.jobCount; number++) *number = readNumber(next);
  strncpy(settings.alias, readField(next).bytes, sizeof settings.alias - 1);
  if (!getcwd(settings.folder, sizeof settings.folder)) giveUp("getcwd");
  jobs = reinterpret_cast<char**>(runnersOwnMemory((settings.jobCount + 1) * sizeof *jobs));
  jobs[0] = next;
  long most = SHARED_JOB_BYTES;
  for (long job = 0; job < settings.jobCount; job++) {
    jobs[job + 1] = readJob(jobs[job]).end;
    if (jobs[job + 1] - jobs[job] > most) most = jobs[job + 1] - jobs[job];
  }
  sharedBytes = sizeof(Shared) + most;
  settings.memoryBytes += most;
}

bool isStopped(const Job& job) { return failures[job.group] >= settings.stopAfter; }

bool areEqual(Field a, Field b) { return a.length == b.length && memcmp(a.bytes, b.bytes, a.length) == 0; }

// How many jobs, from this one on and up to `most`, a probe may take in one process.
long alikeFrom(long first, long most) {
  const Job job = readJob(jobs[first]);
  long count = 1;
  for (; *job.command && count < most && first + count < settings.jobCount; count++) {
    const Job next = readJob(jobs[first + count]);
    bool isAlike = *next.command == *job.command && areEqual(next.frame, job.frame);
    if (!isAlike || isStopped(next) || next.end - jobs[first] > SHARED_JOB_BYTES) break;
  }
  return count;
}

// Time spent waiting for a processor counts for nothing, so a busy host fails nobody.
Limit limitPassed(long tick, long& blockedMs) {
  Usage usage = usageOfDescendants();
  if (usage.running == 0) blockedMs += TICK_MS;
  if (usage.processes > settings.processes) return PROCESSES;
  if (usage.memoryBytes > settings.memoryBytes * (settings.sanitized ? 2 : 1)) return MEMORY;
  if (folderBytes() >= settings.diskBytes) return DISK;
  if (usage.processes > 1 && usage.cpuMs > settings.cpuSeconds * 1000) return CPU;
  if (blockedMs >= settings.cpuSeconds * 1000) return BLOCKED;
  return tick * TICK_MS > settings.cpuSeconds * 100000 ? WALL_CLOCK : NONE;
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
  long printed = ending.printed = lseek(streams.output, 0, SEEK_END);
  long complained = ending.complained = lseek(streams.errors, 0, SEEK_END);
  bool isKilled = (signal == SIGKILL || signal == SIGTERM) && !shared->sentSignal;
  if (shared->limit == DISK && !shared->started) giveUp("the program could not be given its files", false);
  const long leftBytes = emptyFolder();
  if (leftBytes < 0) ending.limit = DISK;
  else if (shared->overran && shared->limit != STACK) ending.limit = OUTPUT;
  else if (shared->limit) ending.limit = clamp(shared->limit, CPU, PROCESSES);
  else if (ending.limit) return ending;
  else if (printed >= settings.outputBytes || complained >= settings.outputBytes) ending.limit = OUTPUT;
  else if (signal == SIGXFSZ || leftBytes >= settings.diskBytes) ending.limit = DISK;
  else if (signal == SIGXCPU || ending.cpuMs >= settings.cpuSeconds * 1000 + 500) ending.limit = CPU;
  else if (isKilled) ending.limit = KILLED;
  return ending;
}

int freshFile() {
  int fd = memfd_create("stream", MFD_ALLOW_SEALING);
  if (fd < 0) giveUp("memfd");
  return fd;
}

// A sealed file cannot be changed by the program, so it serves each run with the same standard input.
void rewindInput(Field text) {
  static Field held;
  if (streams.input < 0 || !areEqual(held, text)) {
    close(streams.input);
    streams.input = freshFile();
    held = text;
    long presses = settings.pressesEnter ? ENTER_PRESSES : 0;
    static void* const enter = memset(runnersOwnMemory(ENTER_PRESSES), '\n', presses);
    if (write(streams.input, text.bytes, text.length) + write(streams.input, enter, presses) != text.length + presses) {
      giveUp("standard input");
    }
    fcntl(streams.input, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK);
  }
  lseek(streams.input, 0, SEEK_SET);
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

// Returns only in a forked copy, which goes on to be the program.
void supervise(char** argv) {
  readBatch();
  startRecords();
  // Done once here, and not in each copy.
  findOpen();
  prepareStreams();
  sigset_t wakers = takeCharge();
  int sharedFd = freshFile();
  if (ftruncate(sharedFd, sharedBytes) != 0) giveUp("memfd");
  shared = static_cast<Shared*>(mapMemory(sharedBytes, MAP_SHARED, sharedFd));
  long spentMs = 0, job = 0;
  bool mayLoop = settings.looping;
  for (; job < settings.jobCount && spentMs < settings.budgetMs && recordedBytes() < BATCH_BYTES; job++) {
    if (isStopped(readJob(jobs[job]))) continue;
    // Nothing of the last run is left for this one to read.
    if (madvise(shared, sharedBytes, MADV_REMOVE) != 0) memset(shared, 0, sharedBytes);
    const long count = shared->jobCount = alikeFrom(job, mayLoop ? JOBS_PER_PROCESS : 1);
    memcpy(shared->jobs, jobs[job], jobs[job + count] - jobs[job]);
    rewindInput(readJob(jobs[job]).standardInput);
    streams.output = freshFile();
    streams.errors = freshFile();
    pid_t child = fork();
    if (child < 0) giveUp("fork");
    if (child == 0) {
      const int fds[] = {streams.input, streams.output, streams.errors};
      for (int fd = 0; fd < 3; fd++) close((dup2(fds[fd], fd), fds[fd]));
      return becomeProgram(shared, sharedFd, argv);
    }
    Ending ending = await(child, wakers);
    spentMs += ending.cpuMs + ending.blockedMs;
    int finished = clamp(shared->finished, 0, count - 1);
    for (int nth = 0; nth < finished; nth++) sendRecord(shared, streams, job++, nth, nullptr);
    bool failed = ending.limit || WIFSIGNALED(ending.status) || (settings.sanitized && ending.status);
    if (failed && finished > 0) {
      // An earlier job may be to blame, so this one gets a process of its own, as do all after it.
      mayLoop = false;
      job--;
    } else {
      if (ending.limit == KILLED) giveUp("the program was killed from outside", false);
      sendRecord(shared, streams, job, finished, &ending);
      bool isCheap = !ending.limit || (ending.limit == STACK && !shared->overran);
      if (failed) failures[readJob(jobs[job]).group] += isCheap ? 1 : settings.stopAfter;
    }
    close(streams.output);
    close(streams.errors);
  }
  endRecords(job < settings.jobCount, spentMs);
  _exit(0);
}

__attribute__((constructor)) void start(int, char** argv) {
  locateProgram();
  findStartOfMain();
  const char* role = getenv("GRADER_ROLE");
  if (!role) return;
  // After a real exec, the role is the descriptor of the shared memory.
  int sharedFd = atoi(role);
  unsetenv("GRADER_ROLE");
  if (!sharedFd) return supervise(argv);
  shared = static_cast<Shared*>(mapMemory(lseek(sharedFd, 0, SEEK_END), MAP_SHARED, sharedFd));
  close(sharedFd);
  settings = shared->settings;
  resumeProgram(shared);
}

}  // namespace

void giveUp(const char* what, bool hasErrno) {
  if (hasErrno) perror(what);
  else fprintf(stderr, "%s; grade again.\n", what);
  _exit(70);
}

char* runnersOwnMemory(long length) {
  void* memory = mapMemory(length, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1);
  if (madvise(memory, length, MADV_DONTFORK) != 0) giveUp("madvise");
  return static_cast<char*>(memory);
}
