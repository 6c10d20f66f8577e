import type { ComponentChildren, JSX } from "preact";
import { Header } from "../panels/header.tsx";

interface Props {
  onOpen: (files: File[]) => void;
  children: ComponentChildren;
}

/** The header and main element of the screens that show no trace. */
export function PageLayout({ onOpen, children }: Props): JSX.Element {
  return (
    <>
      <Header onOpen={onOpen} />
      <main>{children}</main>
    </>
  );
}
