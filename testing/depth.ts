/** `npm run test:thorough` runs every case of the costly tests. `npm test` samples them, to fit CI's ten minutes. */
export const IS_THOROUGH = import.meta.env.MODE === "thorough";
