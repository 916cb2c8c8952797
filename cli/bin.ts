#!/usr/bin/env node
// An old Node cannot even parse the rest, so this file keeps to what Node 12 knows and imports it late.
import { nodeComplaint } from "./node-version.ts";

const complaint = nodeComplaint();
if (complaint) {
  console.error(`grade: ${complaint}`);
  process.exit(3);
}
import("./main.ts");
