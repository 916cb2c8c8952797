import { execa } from "execa";

/** Tests of the command run dist/, so that they try what users get. */
export default async function setup() {
  await execa("npm", ["run", "--silent", "build"], { stdio: "inherit" });
}
