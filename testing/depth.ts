/** `npm run test:thorough`, which CI also runs, takes every case, and grades the examples for real. */
export const IS_THOROUGH = process.env.THOROUGH === "1";

/** `npm run record` writes the observations that `npm test` judges the examples on. */
export const IS_RECORDING = process.env.RECORD === "1";
