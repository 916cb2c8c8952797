// Reads a job as protocol.ts writes it, and gives the program its files and arguments.
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runner.h"

namespace {

char** programArgs;
int programArgCount;
int (*startMain)(void*, int, char**, void*, void*, void*, void*);

char* skipFields(char*& next, long count) {
  char* first = next;
  while (count-- > 0) readField(next);
  return first;
}

void writeFile(const char* name, Field text) {
  char path[sizeof Settings::folder + 256];
  char* start = stpcpy(stpcpy(path, settings.folder), "/");
  strcpy(start, name);
  for (char* slash = start; (slash = strchr(slash, '/')); *slash++ = '/') {
    *slash = 0;
    mkdir(path, 0755);
  }
  int fd = openat(AT_FDCWD, path, O_WRONLY | O_CREAT | O_TRUNC, 0644);
  if (fd < 0 || write(fd, text.bytes, text.length) != text.length) stopAt(DISK);
  close(fd);
}

}  // namespace

long readNumber(char*& next) {
  long number = 0;
  while (*next != ' ') number = number * 10 + *next++ - '0';
  next++;
  return number;
}

Field readField(char*& next) {
  long length = readNumber(next);
  Field field = {next, length};
  next += length + 1;
  return field;
}

Job readJob(char* next) {
  Job job = {};
  job.group = readNumber(next) % MAX_GROUPS;
  job.command = readField(next).bytes;
  job.frame.bytes = next;
  job.args = skipFields(next, job.argCount = readNumber(next));
  job.standardInput = readField(next);
  job.names = skipFields(next, job.fileCount = readNumber(next));
  job.frame.length = next - job.frame.bytes;
  job.texts = skipFields(next, job.fileCount);
  job.end = next;
  char *name = job.names, *text = job.texts;
  Field first = job.fileCount ? readField(text) : Field{"", 0};
  job.fileName = job.fileCount ? readField(name).bytes : "";
  job.fileText = first.bytes;
  job.fileLength = first.length;
  return job;
}

void writeFiles(Job job) {
  while (job.fileCount-- > 0) writeFile(readField(job.names).bytes, readField(job.texts));
}

char** takeArguments(Job job, char* program) {
  static char* args[MAX_ARGS + 2];
  args[0] = program;
  for (programArgCount = 1; programArgCount <= job.argCount;) {
    args[programArgCount++] = const_cast<char*>(readField(job.args).bytes);
  }
  return programArgs = args;
}

void findStartOfMain() { startMain = real(startMain, "__libc_start_main"); }

// The program's entry point calls this, after the fork. Its main gets the job's arguments in place of the runner's.
extern "C" int __libc_start_main(void* main, int count, char** args, void* init, void* fini, void* loader, void* stack) {
  return startMain(main, programArgs ? programArgCount : count, programArgs ?: args, init, fini, loader, stack);
}
