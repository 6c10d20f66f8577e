import type { SideName } from "@breadthwise/core-search";

export const LOG_NAME = "trace.jsonl";

const BLOCK_FILE = /^(forward|backward)-\d+-[0-9a-f]{16}\.(keys|children)$/;
const MANIFEST = /^(forward|backward)-\d+\.layer$/;
const RUN_DIRECTORY = /^run-[0-9a-f]{16}\.cluster$/;
const TEMPORARY_SUFFIX = /\.[0-9a-f]{8}\.partial$/;

export function getManifestName(side: SideName, depth: number): string {
  return `${side}-${depth}.layer`;
}

/** Returns a name that no other writer of `name` has. */
export function getTemporaryName(name: string): string {
  return `${name}.${crypto.randomUUID().slice(0, 8)}.partial`;
}

export function isBlockFileName(name: string): boolean {
  return BLOCK_FILE.test(name);
}

export function isManifestName(name: string): boolean {
  return MANIFEST.test(name);
}

/** Whether this is the name of the subdirectory in which a cluster's workers write. */
export function isRunDirectoryName(name: string): boolean {
  return RUN_DIRECTORY.test(name);
}

/** Whether a search creates files with this name, beside its log. */
export function isSearchFileName(name: string): boolean {
  const finalName = name.replace(TEMPORARY_SUFFIX, "");
  return isBlockFileName(finalName) || isManifestName(finalName) || isRunDirectoryName(name);
}
