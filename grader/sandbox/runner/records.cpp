// Writes the record of each run to standard output, as protocol.ts reads it.
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runner.h"

namespace {

const long KEPT_ERRORS = 16 << 10, PIPE_BYTES = 64 << 10;
char* unsent;
long unsentBytes;

void sendNumber(unsigned long number, char end) {
  char digits[24], *first = digits + sizeof digits;
  *--first = end;
  do *--first = '0' + number % 10;
  while (number /= 10);
  while (first < digits + sizeof digits) unsent[unsentBytes++] = *first++;
}

void sendBytes(const void* bytes, long length) {
  sendNumber(length, '\n');
  memcpy(unsent + unsentBytes, bytes, length);
  unsentBytes += length;
}

// Of long output it keeps the start, and the end, where the verdict is.
void sendFile(int fd, long from, long to, long kept) {
  long length = clamp(to - from, 0, kept), tail = to - from > kept ? kept / 4 : 0;
  sendNumber(length, '\n');
  char* text = static_cast<char*>(memset(unsent + unsentBytes, 0, length));
  if (length > 0) pread(fd, text, length - tail, from);
  if (tail > 0) pread(fd, text + length - tail, tail, to - tail);
  unsentBytes += length;
}

long flushedBytes;

void flushRecords() {
  for (long done = 0, wrote; done < unsentBytes; done += wrote) {
    if ((wrote = write(1, unsent + done, unsentBytes - done)) < 0) giveUp("records");
  }
  flushedBytes += unsentBytes;
  unsentBytes = 0;
}

}  // namespace

void startRecords() { unsent = runnersOwnMemory(PIPE_BYTES + settings.keptOutput + KEPT_ERRORS + sizeof(Shared)); }

long recordedBytes() { return flushedBytes + unsentBytes; }

void sendRecord(const Shared* shared, Streams streams, long job, int nth, const Ending* ending) {
  const Ending clean = {};
  const Ending& it = ending ? *ending : clean;
  const long numbers[] = {job, WIFEXITED(it.status) ? WEXITSTATUS(it.status) : 0,
                          WIFSIGNALED(it.status) ? WTERMSIG(it.status) : 0, it.limit, it.strays,
                          ending && shared->askedForInput};
  for (long number : numbers) sendNumber(number, ' ');
  long frames = ending ? clamp(shared->frameCount, 0, MAX_FRAMES) : 0;
  for (int frame = 0; frame < frames; frame++) sendNumber(shared->frames[frame], ' ');
  unsent[unsentBytes - 1] = '\n';
  long traceFrom = clamp(nth ? shared->ends[nth - 1].traceEnd : 0, 0, TRACE_BYTES);
  long traceTo = clamp(ending ? shared->traceLength : shared->ends[nth].traceEnd, traceFrom, TRACE_BYTES);
  sendFile(streams.output, nth ? shared->ends[nth - 1].outputEnd : 0, ending ? it.printed : shared->ends[nth].outputEnd,
           settings.keptOutput);
  sendFile(streams.errors, 0, it.complained, KEPT_ERRORS);
  sendBytes(shared->trace + traceFrom, traceTo - traceFrom);
  sendBytes(shared->opened, ending ? strnlen(shared->opened, sizeof shared->opened) : 0);
  if (unsentBytes >= PIPE_BYTES) flushRecords();
}

void endRecords(bool exhausted, long spentMs) {
  unsentBytes += sprintf(unsent + unsentBytes, "end %d %ld\n", exhausted, spentMs);
  flushRecords();
}
