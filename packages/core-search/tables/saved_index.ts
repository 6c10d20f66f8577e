import { unpackRules } from "../encoding/unpack_rules.ts";
import { getKey } from "../model/call_rules.ts";
import { InputError } from "../model/input_error.ts";
import type { Problem, UnpackedProblem } from "../model/problem.ts";
import { NONE } from "../storage/marked_map.ts";
import { KeyBlockReader } from "./key_block_reader.ts";
import * as format from "./table_format.ts";
import type { TableEntry, TableIndex, TableKind } from "./table_types.ts";

function throwLoadError(cause: string): never {
  throw new InputError(`Cannot load the table: ${cause}`);
}

function readText(bytes: Uint8Array, from: number, to: number): string {
  return String.fromCharCode(...bytes.subarray(from, to));
}

/** Reads the header, and checks the magic number, the version, the length and the checksum. */
function readHeader(bytes: Uint8Array, view: DataView): format.Header {
  const { length } = bytes;
  if (!format.MAGIC.startsWith(readText(bytes, 0, format.MAGIC.length)))
    throwLoadError("the bytes are not a Breadthwise table");
  const readField = (index: number) => {
    const offset = format.MAGIC.length + 4 * index;
    return offset + 4 <= length
      ? view.getUint32(offset, true)
      : throwLoadError(`it is truncated after ${length} bytes`);
  };
  // A later version may have another header.
  if (readField(0) > format.FORMAT_VERSION)
    throwLoadError(
      `it has format ${readField(0)}, and this release reads format ${format.FORMAT_VERSION}. Upgrade Breadthwise`,
    );
  const header = Object.fromEntries(
    format.HEADER_FIELDS.map((name, index) => [name, readField(index)]),
  ) as format.Header;
  if (length < header.byteLength)
    throwLoadError(`it is truncated after ${length} of ${header.byteLength} bytes`);
  if (length > header.byteLength)
    throwLoadError(`it is damaged: it has ${length} bytes, not ${header.byteLength}`);
  if (length % 4 !== 0 || format.computeChecksum(view) !== header.checksum)
    throwLoadError("it is damaged: the checksum does not match");
  const { version, kind, blockCount, codeCount } = header;
  if (
    version === 0 ||
    kind >= format.KINDS.length ||
    format.getSections(header).keyData > length ||
    (blockCount > 0 && blockCount !== Math.ceil(codeCount / format.BLOCK_SIZE))
  )
    throwLoadError("it is damaged: the header is inconsistent");
  return header;
}

/** Looks states up in the bytes of a saved table, which it neither copies nor changes. */
export class SavedIndex<State> implements TableIndex<State> {
  readonly header: format.Header;
  readonly kind: TableKind;
  readonly isComplete: boolean;
  readonly #rules: UnpackedProblem<State>;
  readonly #view: DataView;
  readonly #sections: format.Sections;
  readonly #encoder: format.TableKeyEncoder;
  /** Undefined if a dense key is itself the index of its code. */
  readonly #blocks: KeyBlockReader | undefined;

  /** Throws an `InputError` unless `bytes` are an intact table of `problem`. */
  constructor(problem: Problem<State>, bytes: Uint8Array) {
    const view = (this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
    const header = (this.header = readHeader(bytes, view));
    this.kind = format.KINDS[header.kind];
    this.isComplete = header.isComplete === 1;
    const isDense = header.blockCount === 0 && header.codeCount > 0;
    if (
      (isDense && header.codeCount !== problem.packed?.size) ||
      readText(bytes, format.FINGERPRINT_OFFSET, format.HEADER_BYTES) !==
        format.getTableFingerprint(problem, this.kind)
    )
      throwLoadError("it was built for another problem: the starts, goals, moves or keys differ");
    this.#rules = unpackRules(problem);
    this.#sections = format.getSections(header);
    this.#encoder = new format.TableKeyEncoder(!!problem.packed);
    this.#blocks = isDense ? undefined : new KeyBlockReader(bytes, view, header, this.#sections);
  }

  find(state: State): TableEntry | undefined {
    const key = getKey(this.#rules, state);
    const id = this.#blocks ? this.#blocks.find(this.#encoder.encode(key)) : (key as number);
    const code = id === NONE ? 0 : this.#readCode(id);
    if (code === 0) return undefined;
    const distance =
      code <= this.header.distanceCount
        ? this.#view.getFloat64(format.HEADER_BYTES + 8 * (code - 1), true)
        : NaN;
    return distance >= 0
      ? { id, distance }
      : throwLoadError("it is damaged: a distance is invalid");
  }

  /** A code is 1 plus an index into the distances, or 0 for no entry. It may span two words. */
  #readCode(index: number): number {
    const { codes, codeBits } = this.#sections;
    if (codeBits === 0) return 0;
    const shift = (index * codeBits) % 32;
    const offset = codes + (index * codeBits - shift) / 8;
    let bits = this.#view.getUint32(offset, true) >>> shift;
    if (shift + codeBits > 32) bits |= this.#view.getUint32(offset + 4, true) << (32 - shift);
    return bits & (2 ** codeBits - 1);
  }
}
