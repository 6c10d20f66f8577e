export { checkDecodedText, decodeChunks, readTextChunks, readTextFile } from "./node/read_text.ts";
