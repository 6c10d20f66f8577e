import { formatValue } from "../model/format_value.ts";
import { InputError } from "../model/input_error.ts";

/** Whether `call` writes to its argument, even if it undoes the write. Its result is discarded. */
function writesArgument(state: object, call: (state: object) => unknown): boolean {
  if (ArrayBuffer.isView(state)) return true;
  let hasWritten = false;
  const watch = (value: unknown): unknown => {
    const isPlain = Array.isArray(value) || value?.constructor === Object || value === state;
    if (!isPlain || Object.isFrozen(value)) return value;
    return new Proxy(value as object, {
      get: (target, name) => watch(Reflect.get(target, name)),
      set: () => (hasWritten = true),
    });
  };
  try {
    call(watch(state) as object);
  } catch {
    // Rules that depend on identity may reject the proxy.
  }
  return hasWritten;
}

/**
 * Throws an `InputError` if the children of `state` are all `child`, one object that has the state's
 * own key, because `children` applies a move, lists the object and undoes the move. The content then
 * looks unchanged, so comparing keys cannot find it. Blocked moves that return the state are correct.
 */
export function assertNoUndoneMoves(
  state: object,
  child: object,
  childCount: number,
  getChildren: (state: object) => unknown,
): void {
  if (child === state && !writesArgument(state, getChildren)) return;
  throw new InputError(
    `Cannot search: the children of ${formatValue(state)} are one object, listed ${childCount} times. If children mutates and reuses it, make a copy for each child`,
  );
}
