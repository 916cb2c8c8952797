// What the runner offers to a probe that is linked with it.
#pragma once

struct GraderJob {
  int group;
  const char* maze;
  int mazeLength;
  // Instructions for the probe. Jobs can share a process only if these start with the same letter.
  const char* order;
};

extern "C" {
const GraderJob* grader_job();
// The name of the file that holds the job's maze.
const char* grader_maze_file();
// Adds to the job's trace, which lies in shared memory and so survives a crash.
void grader_trace(const void* bytes, unsigned long length);
// Ends the job and starts the next in the same process. False means: exit, for a fresh process.
bool grader_next_job();
}
