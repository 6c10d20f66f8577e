export { files } from "./node/files.ts";
export { readGtfs } from "./node/read_gtfs.ts";
