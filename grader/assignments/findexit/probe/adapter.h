// Compiled after the student's class, with -fno-access-control and the GRADER_ macros that describe it.
// Every name has a prefix, because the student's macros are still in force.
#include <fstream>
#include <new>
#include <string>

template <int grader_n>
GraderRow grader_cells_of(char (&grader_r)[grader_n], int) { return {grader_r, grader_n}; }
template <class GraderT>
auto grader_cells_of(GraderT& grader_r, int) -> decltype(GraderRow{&grader_r[0], int(grader_r.size())}) {
  return {grader_r.empty() ? nullptr : &grader_r[0], int(grader_r.size())};
}
inline GraderRow grader_cells_of(char* grader_r, long) { return {grader_r, grader_room(grader_r, 1, false)}; }
template <class GraderT>
GraderRow grader_cells_of(const GraderT&, ...) { return {nullptr, 0}; }

template <class GraderT, int grader_n>
int grader_rows_of(GraderT (&)[grader_n], int) { return grader_n; }
template <class GraderT>
auto grader_rows_of(GraderT& grader_g, int) -> decltype(int(grader_g.size())) { return grader_g.size(); }
template <class GraderT>
int grader_rows_of(GraderT* grader_g, long) { return grader_room(grader_g, sizeof *grader_g, true); }

inline GraderRow grader_letters_of(std::string& grader_s, int grader_n) {
  if (grader_n) grader_s.resize(grader_n);
  return grader_cells_of(grader_s, 0);
}
template <int grader_n>
GraderRow grader_letters_of(char (&grader_s)[grader_n], int) { return {grader_s, grader_n}; }

#define GRADER_MAZE (*static_cast<GRADER_CLASS*>(grader_maze))

unsigned long grader_size() { return sizeof(GRADER_CLASS); }

void grader_construct(void* grader_maze) {
  std::GRADER_STREAM grader_in;
  std::string grader_name = GRADER_FILE;
  if (!GRADER_OPENS_STREAM) grader_in.open(GRADER_FILE);
  int grader_sizes[2] = {};
  if (GRADER_READS_SIZES) grader_in >> grader_sizes[0] >> grader_sizes[1];
  new (grader_maze) GRADER_CLASS GRADER_CONSTRUCT;
}

void grader_print(void* grader_maze) { GRADER_PRINT; }

void grader_find_exit(void* grader_maze, int grader_r, int grader_c, void* grader_flag) { GRADER_FIND_EXIT; }

bool grader_is_plain_array() { return GRADER_IS_PLAIN_ARRAY; }

GraderRow grader_row(void* grader_maze, int grader_r) {
#ifdef GRADER_GRID
  if (grader_r < grader_rows_of(GRADER_MAZE.GRADER_GRID, 0)) return grader_cells_of(GRADER_MAZE.GRADER_GRID[grader_r], 0);
#endif
  return {nullptr, 0};
}

GraderRow grader_order(void* grader_maze, int grader_length) {
#ifdef GRADER_ORDER
  return grader_letters_of(GRADER_MAZE.GRADER_ORDER, grader_length);
#endif
  return {nullptr, 0};
}

int grader_count(void* grader_maze, int grader_nth, int grader_value) {
#define GRADER_COUNT(grader_member) \
  if (grader_nth-- == 0) return grader_value < 0 ? GRADER_MAZE.grader_member : (GRADER_MAZE.grader_member = grader_value);
  GRADER_COUNTS
  return 0;
}

__attribute__((constructor(101))) static void grader_first() { grader_before_statics(); }

extern "C" {
extern char __data_start[], _end[];
// Weak, so that the class can be judged when main does not build.
int __real_main(int, char**, char**) __attribute__((weak));
int __wrap_main(int grader_argc, char** grader_argv) {
  return grader_probe(__real_main, grader_argc, grader_argv, __data_start, _end);
}
}
