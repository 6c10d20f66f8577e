export { files } from "./node/files.ts";
export { englishWords, readWordFile } from "./node/word_files.ts";
