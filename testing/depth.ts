/** `npm test` samples the costly tests. `npm run test:thorough`, which CI also runs, takes every case. */
export const IS_THOROUGH = process.env.THOROUGH === "1";
