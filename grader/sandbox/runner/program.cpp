// What happens in the program's own process: its limits, its input, and its last words after a signal.
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <link.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

#include "landlock.h"
#include "runner.h"

Shared* inProgram;

namespace {

const long DEEP_STACK = 32 << 10;

unsigned long programBase, programEnd;
char* stackTop;
Job current;

void setLimit(__rlimit_resource resource, rlim_t soft, rlim_t hard) {
  const rlimit limit = {soft, hard};
  setrlimit(resource, &limit);
}

void noteInput() {
  if (settings.pressesEnter && ftell(stdin) > current.standardInput.length) inProgram->askedForInput = 1;
}

bool overflowedStack(const char* address) {
  rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  long beyond = stackTop - address - static_cast<long>(stack.rlim_cur);
  return beyond > -(1 << 17) && beyond < (1 << 20);
}

void onSignal(int signal, siginfo_t* info, void*) {
  bool lacksMemory = errno == ENOMEM && (signal == SIGSEGV || signal == SIGABRT);
  noteInput();
  if (signal != SIGXCPU) {
    void* frames[MAX_FRAMES];
    int count = backtrace(frames, MAX_FRAMES);
    for (int frame = 0; frame < count; frame++) {
      // Frame 2 is the faulting instruction; the others are return addresses, one past their call.
      unsigned long address = reinterpret_cast<unsigned long>(frames[frame]) - (frame != 2);
      if (address < programBase || address >= programEnd) continue;
      inProgram->frames[inProgram->frameCount++ % MAX_FRAMES] = address - programBase;
    }
  }
  // Last, since the runner may end the program as soon as it sees a limit.
  if (signal == SIGSEGV && overflowedStack(static_cast<char*>(info->si_addr))) inProgram->limit = STACK;
  else if (lacksMemory) inProgram->limit = MEMORY;
  raise(signal);
}

// Endless recursion may print too much before its stack is full, so a program that is deep in calls
// goes on unheard. If the stack does not overflow after all, the runner reports the output.
bool mayOverrun() {
  if (stackTop && stackTop - static_cast<char*>(__builtin_frame_address(0)) > DEEP_STACK) inProgram->overran = 1;
  return inProgram->overran;
}

void onFullFile(int) {
  noteInput();
  rlimit size;
  getrlimit(RLIMIT_FSIZE, &size);
  long most = size.rlim_cur;
  bool isOutput = lseek(1, 0, SEEK_CUR) >= most || lseek(2, 0, SEEK_CUR) >= most;
  signal(SIGXFSZ, isOutput && mayOverrun() ? SIG_IGN : SIG_DFL);
  raise(SIGXFSZ);
}

long realCpuNs() {
  timespec time;
  syscall(SYS_clock_gettime, CLOCK_PROCESS_CPUTIME_ID, &time);
  return time.tv_sec * SECOND + time.tv_nsec;
}

int findProgram(dl_phdr_info* program, size_t, void*) {
  programBase = program->dlpi_addr;
  for (int index = 0; index < program->dlpi_phnum; index++) {
    unsigned long end = programBase + program->dlpi_phdr[index].p_vaddr + program->dlpi_phdr[index].p_memsz;
    if (end > programEnd) programEnd = end;
  }
  return 1;
}

// What the runner left on the stack depends on timing; an unset variable must not.
__attribute__((noinline)) void scrubStack() {
  char used[16384];
  explicit_bzero(used, sizeof used);
}

void watchSignals() {
  static char spareStack[1 << 16];
  stackTop = static_cast<char*>(__builtin_frame_address(0));
  const stack_t spare = {spareStack, 0, sizeof spareStack};
  sigaltstack(&spare, nullptr);
  struct sigaction action = {};
  action.sa_sigaction = onSignal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGXCPU};
  for (int signal : fatal) sigaction(signal, &action, nullptr);
  signal(SIGXFSZ, onFullFile);
  abortOnNoMemory();
  atexit(noteInput);
}

// Under --sandbox limits the runner may read /proc, and the program must not. The leak check needs its own part.
void takeOnRules() {
  if (fcntl(PROGRAM_RULES, F_GETFD) < 0) return;
  if (settings.sanitized) {
    // It stays open, since the rule holds only while the kernel keeps this folder in memory.
    addRule(PROGRAM_RULES, open("/proc/self", O_PATH), READ_FILE | READ_FOLDER);
  }
  if (syscall(RESTRICT_SELF, PROGRAM_RULES, 0) != 0) stopAt(DISK);
  close(PROGRAM_RULES);
}

}  // namespace

void locateProgram() {
  dl_iterate_phdr(findProgram, nullptr);
  reclaimCalls(programBase, programEnd);
}

void becomeProgram(Shared* shared, int sharedFd, char** argv) {
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  setsid();
  prctl(PR_SET_DUMPABLE, 1);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  inProgram = shared;
  current = readJob(shared->jobs);
  writeFiles(current);
  takeOnRules();
  shared->started = 1;
  char** args = takeArguments(current, argv[0]);
  setLimit(RLIMIT_CPU, settings.cpuSeconds, settings.cpuSeconds + 1);
  setLimit(RLIMIT_FSIZE, settings.outputBytes, settings.outputBytes);
  setLimit(RLIMIT_NPROC, settings.kernelProcesses, settings.kernelProcesses);
  setLimit(RLIMIT_NOFILE, 1024, 1024);
  // AddressSanitizer reserves terabytes, and handles signals itself.
  if (!settings.sanitized) setLimit(RLIMIT_AS, settings.memoryBytes, settings.memoryBytes);
  if (settings.realExec) {
    char role[16];
    snprintf(role, sizeof role, "%d", sharedFd);
    setenv("GRADER_ROLE", role, 1);
    // Binding each function at its first call, as in the student's own run, leaves other bytes on the stack.
    unsetenv("LD_BIND_NOW");
    shared->settings = settings;
    execv(args[0], args);
    _exit(70);
  }
  close(sharedFd);
  resumeProgram(shared);
  scrubStack();
  errno = 0;
}

void resumeProgram(Shared* shared) {
  inProgram = shared;
  current = readJob(shared->jobs);
  if (!settings.sanitized) watchSignals();
}

void stopAt(Limit limit) {
  noteInput();
  inProgram->limit = limit;
  _exit(0);
}

const GraderJob* grader_job() { return &current; }

void grader_trace(const void* bytes, unsigned long length) {
  if (inProgram->traceLength + length > TRACE_BYTES && !mayOverrun()) stopAt(OUTPUT);
  if (inProgram->overran) return;
  memcpy(inProgram->trace + inProgram->traceLength, bytes, length);
  inProgram->traceLength += length;
}

bool grader_next_job() {
  if (inProgram->finished + 1 >= inProgram->jobCount) return false;
  // The limits are for one job, so a process stops looping long before it comes near them.
  bool isFull = inProgram->traceLength > TRACE_BYTES / 2 || inProgram->sleptNs > 0 || inProgram->overran ||
                realCpuNs() > SECOND / 10;
  bool hasReadInput = lseek(0, 0, SEEK_CUR) != 0;
  if (isFull || hasReadInput) return false;
  fflush(stdout);
  inProgram->ends[inProgram->finished++] = {inProgram->traceLength, lseek(1, 0, SEEK_CUR)};
  inProgram->clockReads = inProgram->randomDraws = 0;
  writeFiles(current = readJob(current.end));
  return true;
}
