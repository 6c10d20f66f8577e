import { formatValue, InputError, type SideName } from "@breadthwise/core-search";
import { type Key, type Layer, StorageFullError } from "@breadthwise/core-search/partitioned";
import {
  type EndEvent,
  formatEvent,
  type Outcome,
  type PassStrategy,
  Recorder,
  type TraceEvent,
  type TraceHeader,
} from "@breadthwise/trace";
import { closeSync, fsyncSync, mkdirSync, openSync, readdirSync } from "node:fs";
import { endianness } from "node:os";
import { join, resolve } from "node:path";
import { crc32 } from "node:zlib";
import { CommitLog } from "./commit_log.ts";
import { DirectoryStore } from "./directory_store.ts";
import { accessFile, createDamageError } from "./file_errors.ts";
import { getManifestName, isSearchFileName, LOG_NAME } from "./file_names.ts";
import { encodeManifest, readManifest } from "./manifest.ts";

/** The version of the directory's format, which docs/external-search.md describes. */
export const FORMAT_VERSION = 1;
/** Files that a file system or a file manager creates. */
const IGNORED_NAME = /^(lost\+found|\.DS_Store|\.nfs\w+|Thumbs\.db)$/;

/** What identifies a search. A directory is resumed only by one that has the same. */
export interface SearchIdentity extends Pick<TraceHeader, "mode" | "keyed" | "puzzle" | "input"> {
  readonly strategy: PassStrategy;
  readonly fingerprint: string;
  /** The name of the key layout, and the fingerprint of the problem with that layout. */
  readonly keys: string;
  readonly keyFingerprint: string;
  readonly reversible: boolean;
}

/** The result of a finished search, with keys in place of its states. */
export interface FinishedSearch {
  readonly status: Exclude<EndEvent["status"], "stopped">;
  readonly stats: Outcome["stats"];
  /** The path, or the farthest states. */
  readonly keys: readonly Key[];
}

/** The fields of the start event that a resume compares. */
interface StartFields extends Pick<SearchIdentity, "mode" | "strategy"> {
  readonly external?: Record<string, unknown>;
}

/** The field that the end event of a finished search adds to format 1. */
interface EndFields {
  readonly external?: { readonly checksum: number; readonly keys: readonly Key[] };
}

function createStartEvent(identity: SearchIdentity): TraceEvent & StartFields {
  const { strategy, mode, keyed, puzzle, input, fingerprint, keys, keyFingerprint, reversible } =
    identity;
  const events: TraceEvent[] = [];
  const header = { mode, level: "layers", keyed, puzzle, input } as const;
  const recorder = new Recorder(
    (event) => events.push(event),
    puzzle ? header : { ...header, fingerprint },
  );
  recorder.observer.start!({ strategy: strategy as "one-way" });
  const external = {
    format: FORMAT_VERSION,
    fingerprint,
    keys,
    keyFingerprint,
    reversible,
    byteOrder: endianness(),
  };
  return { ...events[0], external } as TraceEvent & StartFields;
}

function createEndEvent(outcome: Outcome): EndEvent {
  const events: TraceEvent[] = [];
  new Recorder((event) => events.push(event)).end(outcome);
  return events.at(-1) as EndEvent;
}

function extendChecksum(checksum: number, line: string): number {
  return crc32(`${line}\n`, checksum);
}

/** A directory with a commit log and the layers that it names, locked by this process. */
export class WorkDirectory implements AsyncDisposable {
  readonly path: string;
  readonly store: DirectoryStore;
  readonly layers: Record<SideName, Layer[]> = { forward: [], backward: [] };
  /** Set if the log has a result. */
  finished: FinishedSearch | undefined;
  readonly #log: CommitLog;
  /** Whether only the last two layers are stored. */
  readonly #dropsLayers: boolean;
  /** The CRC-32 of the log, up to its last layer. */
  #logChecksum = 0;

  private constructor(path: string, log: CommitLog, { mode, reversible }: SearchIdentity) {
    this.path = path;
    this.store = new DirectoryStore(path);
    this.#log = log;
    this.#dropsLayers = mode === "explore" && reversible;
  }

  /** Creates or resumes a directory. It changes nothing in one that it rejects. */
  static async open(name: string, identity: SearchIdentity): Promise<WorkDirectory> {
    const path = resolve(name);
    accessFile("write", path, () => mkdirSync(path, { recursive: true }));
    const listNames = () =>
      accessFile("read", path, () => readdirSync(path)).filter(
        (entry) => !IGNORED_NAME.test(entry),
      );
    const rejectForeignFiles = (isOwn: (entry: string, entries: string[]) => boolean) => {
      const foreignName = listNames().find(
        (entry, _, entries) => entry !== LOG_NAME && !isOwn(entry, entries),
      );
      if (foreignName === undefined) return;
      throw new InputError(
        `Cannot use ${path}: it has ${formatValue(foreignName)}, which is not in the log of a search. Choose an empty directory`,
      );
    };
    rejectForeignFiles((entry, entries) => isSearchFileName(entry) && entries.includes(LOG_NAME));
    await using stack = new AsyncDisposableStack();
    const log = stack.use(await CommitLog.open(join(path, LOG_NAME)));
    const directory = new WorkDirectory(path, log, identity);
    const start = createStartEvent(identity);
    if (log.lines.length === 0 && formatEvent(start).startsWith(log.tornLine)) {
      rejectForeignFiles(() => false);
      await log.append([start]);
    }
    directory.#checkStart(start);
    directory.#restore(await log.parseEvents());
    stack.move();
    return directory;
  }

  /** Makes a layer durable. It exists once its line is in the log. */
  async commitLayer(side: SideName, depth: number, layer: Layer): Promise<void> {
    const event = { type: "layer-complete", side, depth, size: layer.size } as const;
    const logChecksum = extendChecksum(this.#logChecksum, formatEvent(event));
    using writer = this.store.createWriter(getManifestName(side, depth));
    writer.write(encodeManifest({ ...layer, logChecksum }));
    writer.commit(true);
    this.#syncDirectory();
    await this.#log.append([event]);
    this.#logChecksum = logChecksum;
    if (this.#dropsLayers && depth >= 2)
      this.store.remove({ name: getManifestName(side, depth - 2) });
  }

  /** Ends the log with the result of a finished search, and removes every other file. */
  async commitResult(outcome: Outcome, keys: readonly Key[]): Promise<void> {
    const { strategy } = JSON.parse(this.#log.lines[0]) as StartFields;
    const { status, distance } = outcome;
    const backward = strategy === "bidirectional" ? 0 : null;
    const external = { checksum: this.#getResultChecksum(status, keys), keys };
    const end: EndEvent & EndFields = { ...createEndEvent(outcome), external };
    await this.#log.append(
      distance === undefined ? [end] : [{ type: "meet", forward: 0, backward, distance }, end],
    );
    this.#removeFilesExcept(new Set());
  }

  /** Removes the files of the unfinished layer, and ends the log as stopped. No task may be running. */
  async commitStop(outcome: Outcome): Promise<void> {
    this.store.retain(
      Object.values(this.layers)
        .flat()
        .flatMap(({ files }) => files),
    );
    try {
      await this.#log.append([createEndEvent(outcome)]);
    } catch (error) {
      // A log without an end resumes just as well.
      if (!(error instanceof StorageFullError)) throw error;
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.store.closeFiles();
    await this.#log[Symbol.asyncDispose]();
  }

  #getResultChecksum(status: string, keys: readonly Key[]): number {
    return extendChecksum(this.#logChecksum, JSON.stringify([status, keys]));
  }

  #checkStart(expected: StartFields): void {
    const createError = (cause: string) => new InputError(`Cannot use ${this.path}: ${cause}`);
    let actual: StartFields | undefined;
    try {
      actual = JSON.parse(this.#log.lines[0]) as StartFields;
    } catch {
      // The next check reports it.
    }
    const format = actual?.external?.format;
    if (!actual || typeof format !== "number")
      throw createError(
        `its ${LOG_NAME} is not the log of an external search. Choose an empty directory`,
      );
    if (format !== FORMAT_VERSION)
      throw createError(
        `it has format ${format}, and this release reads format ${FORMAT_VERSION}. Upgrade Breadthwise`,
      );
    const getFields = ({
      mode = "path",
      strategy,
      external,
      ...header
    }: StartFields & TraceHeader) => ({
      mode,
      strategy,
      ...external,
      input: header.input,
    });
    const actualFields: Record<string, unknown> = getFields(actual);
    const expectedFields = getFields(
      JSON.parse(formatEvent(expected as TraceEvent)) as StartFields,
    );
    for (const [name, value] of Object.entries(expectedFields)) {
      if (JSON.stringify(actualFields[name]) === JSON.stringify(value)) continue;
      throw createError(
        `it belongs to another search, whose ${name} is ${formatValue(actualFields[name])}, not ${formatValue(value)}. Choose an empty directory`,
      );
    }
  }

  /** Reads the committed layers or the result, and removes the manifests that are not committed. */
  #restore(events: readonly TraceEvent[]): void {
    const log = this.#log;
    const checksums: Record<SideName, number[]> = { forward: [], backward: [] };
    this.#logChecksum = extendChecksum(0, log.lines[0]);
    let lineCount = 1;
    for (let event; (event = events[lineCount])?.type === "layer-complete"; lineCount++) {
      this.#logChecksum = extendChecksum(this.#logChecksum, log.lines[lineCount]);
      checksums[event.side].push(this.#logChecksum);
      this.layers[event.side].push({
        size: event.size,
        files: [],
        samples: [],
        witnesses: [],
        childWordRatio: 1,
      });
    }
    const end = events.at(-1)!;
    if (end.type === "end" && end.status !== "stopped") {
      const { external } = JSON.parse(log.lines.at(-1)!) as EndFields;
      if (external?.checksum !== this.#getResultChecksum(end.status, external?.keys ?? []))
        throw createDamageError(log.path, "its result fails its checksum");
      this.finished = {
        status: end.status,
        stats: end.result!.stats as Outcome["stats"],
        keys: external.keys,
      };
      return this.#removeFilesExcept(new Set());
    }
    const keptNames = new Set<string>();
    for (const side of ["forward", "backward"] as const) {
      const layers = this.layers[side];
      for (
        let depth = this.#dropsLayers ? Math.max(layers.length - 2, 0) : 0;
        depth < layers.length;
        depth++
      ) {
        const name = getManifestName(side, depth);
        layers[depth] = readManifest(join(this.path, name), log.path, checksums[side][depth]);
        for (const file of [{ name }, ...layers[depth].files]) keptNames.add(file.name);
      }
    }
    while (log.lines.length > lineCount) log.dropLastLine();
    this.#removeFilesExcept(keptNames);
  }

  #removeFilesExcept(keptNames: ReadonlySet<string>): void {
    for (const name of readdirSync(this.path))
      if (!keptNames.has(name)) this.store.remove({ name });
  }

  /** Makes the renames durable. Windows cannot sync a directory. */
  #syncDirectory(): void {
    if (process.platform === "win32") return;
    accessFile("write", this.path, () => {
      const descriptor = openSync(this.path, "r");
      try {
        fsyncSync(descriptor);
      } finally {
        closeSync(descriptor);
      }
    });
  }
}
