// Helpers that the other Breadthwise packages share. They need Node, and are not part of the public API.
export { tryLockFile } from "./node/io/lock_file.ts";
export { wrapFileError } from "./node/io/wrap_file_error.ts";
export { isExternalLog } from "./node/io/is_external_log.ts";
