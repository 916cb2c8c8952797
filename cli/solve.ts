import type { CommandModule } from "yargs";
import type { Assignment, SolveOptions } from "#grader/assignments/assignment";
import { ASSIGNMENTS, hasMazes } from "#grader/assignments/registry";
import { loadCourse } from "#grader/course/course";
import { withMazeFile } from "#grader/course/read-mazes";
import { InputError } from "#grader/model/errors";
import { inCourseRepo, rubricOptions } from "./options.ts";

interface SolveArguments extends SolveOptions {
  maze: string;
  assignment?: string;
  rubric?: string;
}

const text = { type: "string", requiresArg: true } as const;

const command: CommandModule<object, SolveArguments> = {
  command: "solve <maze>",
  describe: "Print the reference's output for a maze file",
  builder: (yargs) =>
    yargs
      .positional("maze", { type: "string", demandOption: true, describe: "The maze file" })
      .options({
        start: { ...text, describe: "Creature: the start, as ROW,COL" },
        order: {
          ...text,
          describe: "Creature: the order of directions",
          defaultDescription: "the rubric's, or WENS",
        },
        ...rubricOptions,
      })
      .example("$0 solve maze.txt", "A FindExit maze")
      .example("$0 solve maze.txt --start 4,4 --order NESW", "A Creature maze"),
  async handler(args) {
    const detect = async (): Promise<Assignment | undefined> =>
      withMazeFile(args.maze, (maze) => ASSIGNMENTS.find((each) => each.claimsMaze?.(maze)));
    const { assignment, rubric } = await loadCourse(inCourseRepo(args), detect);
    if (!hasMazes(assignment))
      throw new InputError("This assignment has no built-in solver. Run your model solution.");
    process.stdout.write(withMazeFile(args.maze, (maze) => assignment.solve(maze, rubric, args)));
  },
};
export default command;
