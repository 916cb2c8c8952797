// Measures and ends the processes that a run started. The runner adopts orphans, so none can leave its tree.
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runner.h"

namespace {

struct Process {
  int pid, parent;
  char state;
  long ticks, pages;
};

const int MAX_PROCESSES = 32768;
Process table[MAX_PROCESSES];

bool readProcess(int proc, const char* pid, Process& process) {
  char text[1024];
  snprintf(text, sizeof text, "%s/stat", pid);
  int fd = openat(proc, text, O_RDONLY);
  if (fd < 0) return false;
  long length = read(fd, text, sizeof text - 1);
  close(fd);
  text[length > 0 ? length : 0] = 0;
  const char* fields = strrchr(text, ')');
  long user, kernel;
  if (!fields || sscanf(fields, ") %c %d %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %*s %*s %*s %*s %*s %*s %*s %*s %ld",
                        &process.state, &process.parent, &user, &kernel, &process.pages) != 5) {
    return false;
  }
  process.pid = atoi(pid);
  process.ticks = user + kernel;
  return true;
}

// Moves the runner's descendants to the front of the table and counts them.
int listDescendants() {
  DIR* proc = opendir("/proc");
  if (!proc) return 0;
  int count = 0, found = 0;
  while (dirent* entry = readdir(proc)) {
    if (count < MAX_PROCESSES && atoi(entry->d_name) > 0) count += readProcess(dirfd(proc), entry->d_name, table[count]);
  }
  closedir(proc);
  for (int next = -1; next < found; next++) {
    int parent = next < 0 ? getpid() : table[next].pid;
    for (int index = found; index < count; index++) {
      if (table[index].parent != parent) continue;
      Process child = table[index];
      table[index] = table[found];
      table[found++] = child;
    }
  }
  return found;
}

}  // namespace

Usage usageOfDescendants() {
  Usage usage = {listDescendants()};
  for (Process* process = table; process < table + usage.processes; process++) {
    usage.running += process->state == 'R' || process->state == 'D';
    usage.cpuMs += process->ticks * 1000 / sysconf(_SC_CLK_TCK);
    usage.memoryBytes += process->pages * sysconf(_SC_PAGESIZE);
  }
  return usage;
}

bool endDescendants(pid_t group) {
  bool anyLeft = false;
  for (pid_t reaped; (reaped = waitpid(-1, nullptr, WNOHANG | __WALL)) >= 0; anyLeft = true) {
    if (reaped > 0) continue;
    kill(-group, SIGKILL);
    for (int index = listDescendants(); index-- > 0;) kill(table[index].pid, SIGKILL);
    waitpid(-1, nullptr, __WALL);
  }
  return anyLeft;
}
