// Confines a command where there are no namespaces: Landlock for files, and seccomp for the ways around it.
// The kernel's numbers are spelled out, since older systems' headers lack them.
#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "../runner/landlock.h"
#include "launcher.h"

namespace {

const unsigned long TRUNCATE = 1 << 14, FILE_RIGHTS = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;
const unsigned long SCOPE_SOCKETS_AND_SIGNALS = 3;

// A ruleset that allows the system's files and those that the options name.
int rulesFor(Options options, bool withProc) {
  const int version = landlockVersion();
  const unsigned long all = (1ul << (version >= 3 ? 15 : version == 2 ? 14 : 13)) - 1;
  const unsigned long handled[] = {all, 0, version >= 6 ? SCOPE_SOCKETS_AND_SIGNALS : 0};
  const int rules = must(syscall(CREATE_RULESET, handled, sizeof handled, 0), "Landlock");
  auto allow = [=](const char* path, unsigned long rights) {
    struct stat file;
    const int fd = must(open(path, O_PATH), path);
    must(fstat(fd, &file), path);
    must(addRule(rules, fd, rights & all & (S_ISDIR(file.st_mode) ? all : FILE_RIGHTS)), path);
    close(fd);
  };
  options.each("--read=", [&](const char* path) { allow(path, EXECUTE | READ_FILE | READ_FOLDER); });
  options.each("--write=", [&](const char* path) { allow(path, all); });
  if (withProc) allow("/proc", READ_FILE | READ_FOLDER);
  return rules;
}

// Sockets lead to the network and to services that would read any file, and System V objects outlast a run.
void forbidCalls() {
#if defined(__x86_64__) || defined(__aarch64__)
#ifdef __x86_64__
  const unsigned NATIVE = AUDIT_ARCH_X86_64;
#else
  const unsigned NATIVE = AUDIT_ARCH_AARCH64;
#endif
  const unsigned IO_URING_SETUP = 425, FIRST_X32_CALL = 0x40000000;
  const unsigned forbidden[] = {SYS_socket, IO_URING_SETUP, SYS_truncate, SYS_shmget, SYS_msgget, SYS_semget};
  const sock_filter refuse = BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | EACCES);
  sock_filter steps[32] = {BPF_STMT(BPF_LD | BPF_ABS, offsetof(seccomp_data, arch)),
                           BPF_JUMP(BPF_JMP | BPF_JEQ, NATIVE, 1, 0),
                           refuse,
                           BPF_STMT(BPF_LD | BPF_ABS, offsetof(seccomp_data, nr)),
                           BPF_JUMP(BPF_JMP | BPF_JGE, FIRST_X32_CALL, 0, 1),
                           refuse};
  sock_fprog filter = {6, steps};
  for (unsigned call : forbidden) {
    steps[filter.len++] = BPF_JUMP(BPF_JMP | BPF_JEQ, call, 0, 1);
    steps[filter.len++] = refuse;
  }
  steps[filter.len++] = BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW);
  // An emulator has no seccomp.
  if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0 && errno != EINVAL) must(-1, "seccomp");
#endif
}

}  // namespace

int landlockVersion() {
  const long version = syscall(CREATE_RULESET, nullptr, 0, 1);
  return version > 0 ? version : 0;
}

void confine(Options options) {
  must(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "no_new_privs");
  forbidCalls();
  if (!options["--read="]) return;
  // The runner needs /proc to watch the program, and takes it from the program with these rules.
  const bool runs = options["--runs"];
  if (runs) must(dup2(rulesFor(options, false), PROGRAM_RULES), "dup2");
  must(syscall(RESTRICT_SELF, rulesFor(options, runs), 0), "Landlock");
}
