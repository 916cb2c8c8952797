#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/resource.h>
#include <unistd.h>

#include "launcher.h"

namespace {

// The value is a limit, or a soft and a hard one with a colon between them.
void setLimit(__rlimit_resource resource, const char* value) {
  if (!value) return;
  const char* hard = strchr(value, ':');
  const rlimit limit = {strtoul(value, nullptr, 10), strtoul(hard ? hard + 1 : value, nullptr, 10)};
  must(setrlimit(resource, &limit), "a limit is above that of ulimit -aH");
}

}  // namespace

long must(long result, const char* what) {
  if (result >= 0) return result;
  dprintf(2, "launcher: %s: %s\n", what, strerror(errno));
  _exit(70);
}

void launch(Options options) {
  if (options["--confine"]) confine(options);
  setLimit(RLIMIT_CORE, "0");
  setLimit(RLIMIT_CPU, options["--cpu="]);
  setLimit(RLIMIT_AS, options["--as="]);
  setLimit(RLIMIT_FSIZE, options["--fsize="]);
  setLimit(RLIMIT_STACK, options["--stack="]);
  if (options["--fix-addresses"]) must(personality(ADDR_NO_RANDOMIZE), "personality");
  if (options["--env="]) clearenv();
  options.each("--env=", putenv);
  char** command = options.words;
  while (strcmp(*command++, "--") != 0) {}
  must(execvp(command[0], command), command[0]);
  _exit(70);
}

int main(int, char** words) {
  if (strcmp(words[1], "serve") == 0) serve();
  else if (strcmp(words[1], "landlock-version") == 0) printf("%d\n", landlockVersion());
  else launch({words + 1});
}
