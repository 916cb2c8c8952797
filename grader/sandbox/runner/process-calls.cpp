// Stands between the program and the C library, to count its processes and see which signals it sends.
#include <signal.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "runner.h"

namespace {

// A process id may be a seed, so the program always sees this one, which the kernel never gives out.
const pid_t FIXED_PID = (1 << 22) + 1;
bool isProgramsChild;

void noteSignal(int signal) {
  if (inProgram && (signal == SIGKILL || signal == SIGTERM)) inProgram->sentSignal = 1;
}

}  // namespace

extern "C" {

pid_t fork() {
  static auto realFork = real(fork, "fork");
  if (inProgram && __sync_add_and_fetch(&inProgram->forks, 1) >= settings.processes) stopAt(PROCESSES);
  pid_t child = realFork();
  if (child == 0 && inProgram) isProgramsChild = true;
  return child;
}

pid_t getpid() { return inProgram && !isProgramsChild ? FIXED_PID : syscall(SYS_getpid); }

int kill(pid_t pid, int signal) {
  noteSignal(signal);
  // The program's first process leads its session.
  return syscall(SYS_kill, pid == FIXED_PID ? getsid(0) : pid, signal);
}

int raise(int signal) {
  noteSignal(signal);
  return syscall(SYS_tgkill, syscall(SYS_getpid), syscall(SYS_gettid), signal);
}
}
