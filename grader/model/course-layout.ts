/** The names in a course repo: `grade init` writes them, and the other commands look for them. */
export const COURSE = {
  rubric: "rubric.yaml",
  mazes: "mazes",
  starter: "starter",
  provided: "provided",
  solution: "solution",
  faulty: "faulty",
  /** In each faulty solution's folder. */
  loses: "loses.txt",
} as const;
