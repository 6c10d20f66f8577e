import { formatValue, InputError, type PlainProblem } from "@breadthwise/core-search";
import {
  CanonicalCodec,
  createRecordHeader,
  getKey,
  getKeyLength,
  getNeighbors,
  KeyBatch,
  KeyWriter,
  MAX_RECORD_WORDS,
  type Moves,
  type RecordRules,
  testGoal,
} from "@breadthwise/core-search/partitioned";

/** The batch of one state's children holds a quarter of this. */
const MAX_BATCH_BYTES = 2 ** 26;

/** Returns the rules of a plain problem over canonical records. They receive decoded copies. */
export function createPlainRules<State>(
  problem: PlainProblem<State>,
): RecordRules<State, Int32Array> {
  const codec = new CanonicalCodec();
  const batch = new KeyBatch(MAX_BATCH_BYTES);
  const writer = new KeyWriter(batch);
  const hasKey = problem.key !== undefined;

  function appendRecord(state: State): void {
    const from = batch.length++;
    writer.append(getKey(problem, state));
    const keyLength = batch.length - from - 1;
    if (hasKey) appendState(state);
    if (batch.length - from > MAX_RECORD_WORDS)
      throw new InputError(`Cannot store ${formatValue(state)}: it takes more than 128 KiB`);
    batch.keys[from] = createRecordHeader(keyLength, batch.length - from);
  }

  function appendState(state: State): void {
    try {
      writer.append(state);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(
        `Cannot store ${formatValue(state)}: an external search copies states, so they must be plain values, even with a key. Use plain objects, or pack the problem`,
      );
    }
  }

  const decode = (keys: Int32Array, from: number) =>
    codec.decode(keys, from + 1 + (hasKey ? getKeyLength(keys, from, 0) : 0)) as State;

  const createMoves =
    (isBackward: boolean): Moves<Int32Array> =>
    (keys, from, out, at) => {
      batch.reset(0);
      for (const state of getNeighbors(problem, decode(keys, from), isBackward))
        appendRecord(state);
      const { keys: words, length } = batch;
      if (at + length <= out.length)
        for (let index = 0; index < length; index++) out[at + index] = words[index];
      return at + length;
    };

  return {
    width: 0,
    createBuffer: (length) => new Int32Array(length),
    encode(state) {
      batch.reset(0);
      appendRecord(state);
      return Array.from(batch.keys.subarray(0, batch.length));
    },
    decode,
    children: createMoves(false),
    parents: problem.parents && createMoves(true),
    isGoal: (keys, from) => testGoal(problem, decode(keys, from)),
  };
}
