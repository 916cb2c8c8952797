// Lets a probe take job after job in one process, for as long as that is like starting afresh.
#pragma once
#include <stdlib.h>

#include <iostream>

#include "job.h"

// The program's static variables, and whether they own memory, whose changes could not be seen.
struct Statics {
  const char *begin, *end;
  bool ownMemory;
};

template <class Job>
void loopOverJobs(Statics statics, Job runJob) {
  std::ios::fmtflags format = std::cout.flags();
  char fill = std::cout.fill();
  // Word by word, since AddressSanitizer would take memcpy and memcmp for the student's.
  const volatile long* words = reinterpret_cast<const long*>(statics.begin);
  size_t count = (statics.end - statics.begin) / sizeof(long), same;
  static long* volatile atStart = static_cast<long*>(malloc(count * sizeof(long)));
  for (size_t index = 0; index < count; index++) atStart[index] = words[index];
  do {
    srand(1);
    runJob();
    std::cout.clear();
    std::cout.flags(format);
    std::cout.fill(fill);
    std::cout.width(0);
    for (same = 0; same < count && atStart[same] == words[same];) same++;
  } while (!statics.ownMemory && same == count && grader_next_job());
}
