export { files } from "./node/files.ts";
