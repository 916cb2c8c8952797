// What the launcher and the runner both need of Landlock.
#pragma once
#include <unistd.h>

const long CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446;
const unsigned long EXECUTE = 1, WRITE_FILE = 2, READ_FILE = 4, READ_FOLDER = 8;
// The descriptor at which the launcher leaves the rules for the program, under --sandbox limits.
const int PROGRAM_RULES = 63;

inline long addRule(int rules, int fd, unsigned long rights) {
  const struct __attribute__((packed)) {
    unsigned long long rights;
    int fd;
  } beneath = {rights, fd};
  return syscall(ADD_RULE, rules, 1, &beneath, 0);
}
