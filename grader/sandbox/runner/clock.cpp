// Gives the program a clock and a random device that are the same on every run and host.
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "runner.h"

namespace {

const long START_SECONDS = 1700000000, OTHER_CHANCE = 54321987;
// Each look at the clock moves it on. After this many the program is taken to spin, and the clock hurries.
const long SLOW_READS = 20000, SLOW_STEP_NS = 1000, FAST_STEP_NS = 1000000;

long busyNs() {
  long reads = ++inProgram->clockReads, fast = reads > SLOW_READS ? reads - SLOW_READS : 0;
  return (reads - fast) * SLOW_STEP_NS + fast * FAST_STEP_NS;
}

timespec now(clockid_t clock) {
  timespec time = {};
  if (!inProgram) return syscall(SYS_clock_gettime, clock, &time), time;
  bool isCpuTime = clock == CLOCK_PROCESS_CPUTIME_ID || clock == CLOCK_THREAD_CPUTIME_ID;
  long nanos = busyNs() + (isCpuTime ? 0 : (START_SECONDS + settings.otherChance * OTHER_CHANCE) * SECOND + inProgram->sleptNs);
  return {nanos / SECOND, nanos % SECOND};
}

}  // namespace

extern "C" {

int clock_gettime(clockid_t clock, timespec* time) {
  *time = now(clock);
  return 0;
}

time_t time(time_t* copy) {
  time_t seconds = now(CLOCK_REALTIME).tv_sec;
  if (copy) *copy = seconds;
  return seconds;
}

clock_t clock() {
  timespec time = now(CLOCK_PROCESS_CPUTIME_ID);
  return time.tv_sec * CLOCKS_PER_SEC + time.tv_nsec / (SECOND / CLOCKS_PER_SEC);
}

// Named by its symbol, since versions of the C library declare it differently.
int timeOfDay(timeval* result, void*) __asm__("gettimeofday");
int timeOfDay(timeval* result, void*) {
  timespec time = now(CLOCK_REALTIME);
  if (result) *result = {time.tv_sec, time.tv_nsec / 1000};
  return 0;
}

// std::random_device::_M_getval, behind its operator(). The mixing is SplitMix64's.
unsigned randomDevice(void*) __asm__("_ZNSt13random_device9_M_getvalEv");
unsigned randomDevice(void*) {
  unsigned long bits = (inProgram ? ++inProgram->randomDraws + settings.otherChance * OTHER_CHANCE : 0) * 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  return (bits ^ bits >> 27) * 0x94d049bb133111eb >> 32;
}
}
