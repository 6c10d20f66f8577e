import type { JSX } from "preact";
import type { Action } from "../hooks/use_keyboard_shortcuts.ts";
import { formatKey } from "../text/format_key.ts";

/** The popover that lists the keyboard shortcuts, and its button. */
export function ShortcutList({ actions }: { actions: readonly Action[] }): JSX.Element {
  return (
    <>
      <button class="keys" popovertarget="keys">
        Keys
      </button>
      <div id="keys" popover="auto">
        <h2>Keys</h2>
        <dl>
          {actions.flatMap(({ name, keys }) => [
            <dt key={name}>{name}</dt>,
            <dd key={keys[0]}>
              {keys.map((key) => (
                <kbd key={key}>{formatKey(key)}</kbd>
              ))}
            </dd>,
          ])}
        </dl>
      </div>
    </>
  );
}
