// Gives one command, inside its box's bubblewrap, what a bubblewrap of its own would.
#include <fcntl.h>
#include <net/if.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "launcher.h"

namespace {

const unsigned long PLAIN = MS_NOSUID | MS_NODEV;

void writeTo(const char* path, const char* format, int id) {
  const int fd = must(open(path, O_WRONLY), path);
  must(dprintf(fd, format, id, id), path);
  close(fd);
}

void makeReadOnly(const char* path) {
  // Without the flags for access times, a remount leaves those as they are.
  must(mount(nullptr, path, nullptr, MS_REMOUNT | MS_BIND | MS_RDONLY | PLAIN, nullptr), path);
}

// The working folder is still the real box, although an empty one now covers it.
void show(char* path, const char* box) {
  char* inside = path + strlen(box) + 1;
  struct stat file;
  must(stat(inside, &file), path);
  for (char* slash = inside; (slash = strchr(slash, '/')); *slash++ = '/') {
    *slash = 0;
    mkdir(path, 0755);
  }
  if (S_ISDIR(file.st_mode)) mkdir(path, 0755);
  else mknod(path, S_IFREG | 0644, 0);
  must(mount(inside, path, nullptr, MS_BIND, nullptr), path);
}

void startLoopback() {
  ifreq loopback = {"lo"};
  loopback.ifr_flags = IFF_UP;
  const int fd = must(socket(AF_INET, SOCK_DGRAM, 0), "socket");
  must(ioctl(fd, SIOCSIFFLAGS, &loopback), "loopback");
  close(fd);
}

}  // namespace

int forkIntoNamespaces(Options options) {
  const long spaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWIPC;
  return syscall(SYS_clone, spaces | (options["--runs"] ? CLONE_NEWNET : 0) | SIGCHLD, 0, 0, 0, 0);
}

// The rights that it has in its new namespaces end when it starts the command, since it is not root there.
void furnishNamespaces(Options options, int uid, int gid) {
  writeTo("/proc/self/setgroups", "deny", 0);
  writeTo("/proc/self/uid_map", "%d %d 1", uid);
  writeTo("/proc/self/gid_map", "%d %d 1", gid);
  must(setsid(), "setsid");
  const char *box = options["--box="], *temporary = options["--temporary="];
  must(chdir(box), box);
  must(mount("tmpfs", box, "tmpfs", PLAIN, "mode=0755"), box);
  options.each("--write=", [=](char* path) { show(path, box); });
  options.each("--read=", [=](char* path) { show(path, box), makeReadOnly(path); });
  mkdir(temporary, 0755);
  char settings[64];
  snprintf(settings, sizeof settings, "mode=0755,size=%s", options["--size="]);
  must(mount("tmpfs", temporary, "tmpfs", PLAIN, settings), temporary);
  makeReadOnly(box);
  if (options["--runs"]) {
    must(mount("proc", "/proc", "proc", PLAIN | MS_NOEXEC, nullptr), "/proc");
    startLoopback();
  } else {
    must(mount("tmpfs", "/proc", "tmpfs", PLAIN | MS_RDONLY, nullptr), "/proc");
  }
  must(chdir(options["--chdir="]), "chdir");
}
