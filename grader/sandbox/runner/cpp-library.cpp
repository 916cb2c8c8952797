// The runner's only use of the C++ library. It is not linked with it, since a C program forks faster without.
#include <errno.h>
#include <stdlib.h>

#include "runner.h"

// std::set_new_handler, and the constructor and destructor of std::ios_base::Init.
__attribute__((weak)) void setNewHandler(void (*)()) __asm__("_ZSt15set_new_handlerPFvvE");
__attribute__((weak)) void startStreams(void*) __asm__("_ZNSt8ios_base4InitC1Ev");
__attribute__((weak)) void leaveStreams(void*) __asm__("_ZNSt8ios_base4InitD1Ev");

// An exception could be caught, and the program would then eat its memory again on every job.
void abortOnNoMemory() {
  if (setNewHandler) setNewHandler([] { errno = ENOMEM, abort(); });
}

// The streams stay set up. The program's own last Init must be the one that flushes them.
void prepareStreams() {
  char init;
  if (startStreams && leaveStreams) startStreams(&init), leaveStreams(&init);
}
