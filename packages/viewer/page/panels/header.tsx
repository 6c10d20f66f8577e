import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  /** The title and tags of the current screen. */
  children?: ComponentChildren;
  actions?: ComponentChildren;
  onOpen: (files: File[]) => void;
}

/** The bar at the top of every screen. */
export function Header({ children, actions, onOpen }: Props): JSX.Element {
  const fileInput = useRef<HTMLInputElement>(null);
  return (
    <header class="masthead row">
      <span class="brand">
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <circle cx={10} cy={16} r={9} />
          <path class="backward" fill="var(--side)" d="M22 6l10 10-10 10-10-10z" />
        </svg>
        Breadthwise
      </span>
      {children}
      <nav class="row">
        {actions}
        <button onClick={() => fileInput.current!.click()}>Open a trace</button>
        <input
          ref={fileInput}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            onOpen([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
      </nav>
    </header>
  );
}
