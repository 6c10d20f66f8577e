import type { Paragraph } from "@breadthwise/puzzle-kit";
import type { JSX } from "preact";
import { Frame } from "../pictures/frame.tsx";

/** The puzzle's explanation of a solution, as text and figures. */
export function Answer({ paragraphs }: { paragraphs: readonly Paragraph[] }): JSX.Element {
  return (
    <div class="panel answer solution">
      <h2>Answer</h2>
      {paragraphs.map((paragraph, index) =>
        typeof paragraph === "string" ? (
          <p key={index}>{paragraph}</p>
        ) : (
          <div key={index} class="row">
            {paragraph.map(({ caption, picture }, figureIndex) => (
              <figure key={figureIndex}>
                <Frame picture={picture} label={caption} />
                <figcaption>{caption}</figcaption>
              </figure>
            ))}
          </div>
        ),
      )}
    </div>
  );
}
