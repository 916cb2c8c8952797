// Starts every command of one box, several at a time, as server.ts asks.
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "launcher.h"

namespace {

const int HEADER_BYTES = 64;

struct Stream {
  long most, length;
  char* bytes;
};

char* reserve(long length) {
  void* memory = mmap(nullptr, length + 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  must(memory == MAP_FAILED ? -1 : 0, "mmap");
  return static_cast<char*>(memory);
}

// The grader closes our input when it is done with the box, or dies. Every command ends with us.
void receive(char* bytes, long length) {
  for (long got; length > 0; bytes += got, length -= got) {
    if ((got = read(0, bytes, length)) <= 0) _exit(0);
  }
}

void send(int fd, const char* bytes, long length) {
  for (long wrote; length > 0; bytes += wrote, length -= wrote) wrote = must(write(fd, bytes, length), "write");
}

// Reads both pipes to their ends. False if one held more than its stream may.
bool collect(pollfd* pipes, Stream* streams) {
  while (pipes[0].fd >= 0 || pipes[1].fd >= 0) {
    must(poll(pipes, 2, -1), "poll");
    for (int nth = 0; nth < 2; nth++) {
      Stream& stream = streams[nth];
      if (!pipes[nth].revents) continue;
      const long got = read(pipes[nth].fd, stream.bytes + stream.length, stream.most + 1 - stream.length);
      if (got <= 0) pipes[nth].fd = -1;
      else if ((stream.length += got) > stream.most) return stream.length--, false;
    }
  }
  return true;
}

void answer(long id, Options options, int input, int turn) {
  signal(SIGCHLD, SIG_DFL);
  int output[2], errors[2], status = 0;
  must(pipe2(output, O_CLOEXEC) | pipe2(errors, O_CLOEXEC), "pipe");
  const int uid = getuid(), gid = getgid(), child = must(forkIntoNamespaces(options), "namespaces");
  if (child == 0) {
    dup2(input, 0), dup2(output[1], 1), dup2(errors[1], 2);
    furnishNamespaces(options, uid, gid);
    launch(options);
  }
  close(output[1]), close(errors[1]);
  pollfd pipes[] = {{output[0], POLLIN}, {errors[0], POLLIN}};
  Stream streams[] = {{atol(options["--stdout="])}, {atol(options["--stderr="])}};
  for (Stream& stream : streams) stream.bytes = reserve(stream.most);
  const bool fits = collect(pipes, streams);
  if (!fits) kill(child, SIGKILL);
  must(waitpid(child, &status, 0), "waitpid");
  char header[HEADER_BYTES];
  memset(header, ' ', sizeof header);
  header[sprintf(header, "%ld %d %d %ld %ld", id, WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), !fits,
                 streams[0].length, streams[1].length)] = ' ';
  must(lockf(turn, F_LOCK, 0), "lockf");
  send(1, header, sizeof header);
  for (Stream& stream : streams) send(1, stream.bytes, stream.length);
}

// The process that answers must not be lost unnoticed, or the grader would wait for its answer.
void onChild(int) {
  for (int status; waitpid(-1, &status, WNOHANG) > 0;) {
    if (status != 0) _exit(WIFSIGNALED(status) ? 128 + WTERMSIG(status) : 70);
  }
}

}  // namespace

// A request is a header, words that each end in a NUL, and the command's standard input.
void serve() {
  signal(SIGCHLD, onChild);
  const int turn = must(memfd_create("turn", MFD_CLOEXEC), "memfd");
  for (;;) {
    char header[HEADER_BYTES + 1] = {};
    static char chunk[1 << 16];
    long id, wordCount, wordBytes, inputBytes;
    receive(header, HEADER_BYTES);
    sscanf(header, "%ld %ld %ld %ld", &id, &wordCount, &wordBytes, &inputBytes);
    char* text = static_cast<char*>(malloc(wordBytes));
    receive(text, wordBytes);
    const int input = must(memfd_create("input", MFD_CLOEXEC), "memfd");
    for (long length; inputBytes > 0; inputBytes -= length) {
      length = inputBytes < long(sizeof chunk) ? inputBytes : sizeof chunk;
      receive(chunk, length);
      send(input, chunk, length);
    }
    lseek(input, 0, SEEK_SET);
    if (must(fork(), "fork") == 0) {
      char** words = static_cast<char**>(calloc(wordCount + 1, sizeof *words));
      for (long nth = 0; nth < wordCount; text += strlen(text) + 1) words[nth++] = text;
      answer(id, {words}, input, turn);
      _exit(0);
    }
    close(input);
    free(text);
  }
}
