// What the runner offers to a probe that is linked with it.
#pragma once

struct GraderJob {
  // What the probe is to do. Jobs can share a process only if these start with the same letter.
  const char* command;
  // The first of the job's files. A NUL follows its text.
  const char *fileName, *fileText;
  long fileLength;
};

extern "C" {
const GraderJob* grader_job();
// Adds to the job's trace, which lies in shared memory and so survives a crash.
void grader_trace(const void* bytes, unsigned long length);
// Ends the job and starts the next in the same process. False means: exit, for a fresh process.
bool grader_next_job();
}
