import type { Picture } from "@breadthwise/puzzle-kit";
import type { JSX } from "preact";
import { truncate } from "../text/truncate.ts";
import { type BoardOverlay, BoardView } from "./board.tsx";
import { Cars } from "./cars.tsx";
import { Ladder } from "./ladder.tsx";
import { Routes } from "./routes.tsx";
import { Stones } from "./stones.tsx";
import { Table } from "./table.tsx";
import { Tiles } from "./tiles.tsx";
import { Wheels } from "./wheels.tsx";

const MAX_TEXT_LENGTH = 2000;

interface Props extends BoardOverlay {
  picture: Picture;
  /** The last few pictures on the path to this one. */
  previousPictures?: readonly Picture[];
}

/** Renders a picture of any kind, scaled to its container. */
export function PictureView({ picture, previousPictures = [], ...overlay }: Props): JSX.Element {
  switch (picture.kind) {
    case "tiles":
      return <Tiles picture={picture} />;
    case "wheels":
      return <Wheels picture={picture} />;
    case "word":
      return (
        <Ladder
          picture={picture}
          previousPictures={previousPictures.filter((previous) => previous.kind === "word")}
        />
      );
    case "board":
      return <BoardView picture={picture} {...overlay} />;
    case "stones":
      return (
        <Stones
          picture={picture}
          previousPictures={previousPictures.filter((previous) => previous.kind === "stones")}
        />
      );
    case "routes":
      return (
        <Routes
          picture={picture}
          previousPictures={previousPictures.filter((previous) => previous.kind === "routes")}
        />
      );
    case "cars":
      return <Cars picture={picture} />;
    case "table":
      return <Table rows={picture.rows} />;
    case "text":
      return (
        <pre class={picture.text.length > 24 ? "text long" : "text"}>
          {truncate(picture.text, MAX_TEXT_LENGTH)}
        </pre>
      );
  }
}
