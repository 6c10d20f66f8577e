import type { ComponentProps, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { PictureView } from "./picture_view.tsx";

type Props = ComponentProps<typeof PictureView> & {
  /** The accessible name, which is also the fallback text if rendering throws. */
  label?: string;
};

/** A container that scales a picture, and an error boundary for pictures of invalid states. */
export function Frame({ label, ...props }: Props): JSX.Element {
  const [error, resetError] = useErrorBoundary();
  useLayoutEffect(() => {
    if (error) resetError();
  }, [label]);
  return (
    <div
      class="frame"
      {...(label === undefined ? { "aria-hidden": true } : { role: "img", "aria-label": label })}
    >
      {error ? <small>{label}</small> : <PictureView {...props} />}
    </div>
  );
}
