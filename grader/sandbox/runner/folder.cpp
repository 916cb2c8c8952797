// Measures and empties the folder that the program runs in.
#include <dirent.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runner.h"

namespace {

const int MAX_DEPTH = 64;
// Each file counts as a block at least, so that empty ones cannot pile up either.
const long BLOCK = 4096;

// Returns the bytes that are left below the folder.
long walk(int parent, const char* name, bool removes, int depth) {
  if (removes) fchmodat(parent, name, 0700, 0);
  DIR* folder = depth < MAX_DEPTH ? fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW)) : nullptr;
  if (!folder) return BLOCK;
  long bytes = 0;
  while (dirent* entry = readdir(folder)) {
    struct stat file;
    if (!strcmp(entry->d_name, ".") || !strcmp(entry->d_name, "..")) continue;
    if (fstatat(dirfd(folder), entry->d_name, &file, AT_SYMLINK_NOFOLLOW) != 0) continue;
    bool isFolder = S_ISDIR(file.st_mode);
    if (isFolder) bytes += walk(dirfd(folder), entry->d_name, removes, depth + 1);
    if (removes && unlinkat(dirfd(folder), entry->d_name, isFolder ? AT_REMOVEDIR : 0) == 0) continue;
    bytes += BLOCK + file.st_blocks * 512;
  }
  closedir(folder);
  return bytes;
}

}  // namespace

long folderBytes() { return walk(AT_FDCWD, ".", false, 0); }

bool emptyFolder() { return walk(AT_FDCWD, ".", true, 0) == 0; }
