/** `npm test` samples the tables of examples. `npm run test:thorough`, which CI also runs, takes every case. */
export const IS_THOROUGH = process.env.THOROUGH === "1";
