import { InputError } from "#grader/model/errors";

/** A request that is turned down with its own HTTP status. */
export class Refusal extends InputError {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}
