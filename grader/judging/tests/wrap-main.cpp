/* Records what main returned, which an exit status cannot tell from a call of exit. It must be C90 too. */
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

int __real_main(int, char**, char**);
void grader_trace(const void*, unsigned long);
int __lsan_do_recoverable_leak_check(void) __attribute__((weak));

int __wrap_main(int count, char** words, char** environment) {
  char text[16];
  int status;
  /* A failed assert must not lose what was printed before it. */
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  status = __real_main(count, words, environment);
  grader_trace(text, sprintf(text, "%d", status));
  /* Only here: a call of exit leaves main's own variables undestroyed. */
  if (__lsan_do_recoverable_leak_check) __lsan_do_recoverable_leak_check();
  return status;
}

#ifdef __cplusplus
}
#endif
