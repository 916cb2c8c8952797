// Measures and empties the folder that the program runs in.
#include <dirent.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "runner.h"

namespace {

const int MAX_DEPTH = 64;
// Each file counts as a block at least, so that empty ones cannot pile up either.
const long BLOCK = 4096;

bool anyStayed;

// Returns the bytes below the folder.
long walk(int parent, const char* name, bool removes, int depth) {
  // readdir would leave the names of one run's files on the heap of the next.
  static char* const lists = runnersOwnMemory(MAX_DEPTH * BLOCK);
  if (removes) fchmodat(parent, name, 0700, 0);
  int folder = depth < MAX_DEPTH ? openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW) : -1;
  if (folder < 0) return anyStayed = true, BLOCK;
  char* list = lists + depth * BLOCK;
  long bytes = 0;
  for (long length; (length = syscall(SYS_getdents64, folder, list, BLOCK)) > 0;) {
    for (char* next = list; next < list + length;) {
      const dirent64* entry = reinterpret_cast<dirent64*>(next);
      next += entry->d_reclen;
      struct stat file;
      if (!strcmp(entry->d_name, ".") || !strcmp(entry->d_name, "..")) continue;
      if (fstatat(folder, entry->d_name, &file, AT_SYMLINK_NOFOLLOW) != 0) continue;
      bool isFolder = S_ISDIR(file.st_mode);
      if (isFolder) bytes += walk(folder, entry->d_name, removes, depth + 1);
      if (removes && unlinkat(folder, entry->d_name, isFolder ? AT_REMOVEDIR : 0) != 0) anyStayed = true;
      bytes += BLOCK + file.st_blocks * 512;
    }
  }
  close(folder);
  return bytes;
}

}  // namespace

long folderBytes() { return walk(AT_FDCWD, ".", false, 0); }

long emptyFolder() {
  anyStayed = false;
  const long bytes = walk(AT_FDCWD, ".", true, 0);
  return anyStayed ? -1 : bytes;
}
