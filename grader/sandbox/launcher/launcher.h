// The launcher starts each compile and each run: it sets the limits and the environment, and narrows what is seen.
// It uses only the C library, which keeps it quick to build and to start.
#pragma once

// The options of one command, up to `--`. The command itself follows them.
struct Options {
  char** words;

  // Calls `use` with the value of each option that starts with `name`.
  template <typename Use>
  void each(const char* name, Use use) const {
    for (char** word = words; __builtin_strcmp(*word, "--") != 0; word++) {
      if (__builtin_strncmp(*word, name, __builtin_strlen(name)) == 0) use(*word + __builtin_strlen(name));
    }
  }

  // The last such value, or null.
  const char* operator[](const char* name) const {
    const char* last = nullptr;
    each(name, [&last](const char* value) { last = value; });
    return last;
  }
};

// Ends the process, with the reason, if a system call failed.
long must(long result, const char* what);

[[noreturn]] void launch(Options options);
void serve();

int forkIntoNamespaces(Options options);
// Leaves the child only what the options name of the box. The ids are those from before the fork.
void furnishNamespaces(Options options, int uid, int gid);

int landlockVersion();
void confine(Options options);
