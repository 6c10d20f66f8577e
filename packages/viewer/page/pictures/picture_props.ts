import type { Picture } from "@breadthwise/puzzle-kit";

/** The properties of a component that draws one kind of picture. */
export interface PictureProps<Kind extends Picture["kind"]> {
  picture: Extract<Picture, { kind: Kind }>;
}
