// What the cluster package builds on. It is not part of the public API.
export { createExplorationDriver } from "./coordinator/exploration_driver.ts";
export { createPathDriver } from "./coordinator/path_driver.ts";
export { type Driver, runSearch } from "./coordinator/run_search.ts";
export { DirectoryStore } from "./directory/directory_store.ts";
export { accessFile } from "./directory/file_errors.ts";
export { isBlockFileName, isRunDirectoryName, LOG_NAME } from "./directory/file_names.ts";
export { FORMAT_VERSION } from "./directory/work_directory.ts";
export { getKeyLayout } from "./keys/key_layout.ts";
