import { formatCount } from "@breadthwise/core-search/internal";
import type { Route } from "@breadthwise/puzzle-kit";
import type { JSX } from "preact";
import { getCenteredRange } from "../model/centered_range.ts";
import type { PictureProps } from "./picture_props.ts";

const MAX_ROUTE_COUNT = 4;
const MAX_STOP_COUNT = 7;

function Line({ route, stop, isRidden }: { route: Route; stop?: string; isRidden: boolean }) {
  const stopIndex = stop === undefined ? -1 : route.stops.indexOf(stop);
  const visibleIndexes = getCenteredRange(
    Math.max(stopIndex, 0),
    route.stops.length,
    MAX_STOP_COUNT,
  );
  const hiddenCount = route.stops.length - visibleIndexes.length;
  return (
    <div class={isRidden ? "line ridden" : "line"}>
      <span class="line-name">
        <svg viewBox="0 0 24 24">
          <path d="M4 6a3 3 0 0 1 3-3h10a3 3 0 0 1 3 3v14h-3v-2H7v2H4zm2 0v5h12V6zm0 8v2h3v-2zm9 0v2h3v-2z" />
        </svg>
        {route.name}
      </span>
      {hiddenCount > 0 && <small> and {formatCount(hiddenCount, "more stop")}</small>}
      <div class="stops">
        {visibleIndexes.map((index) => (
          <span key={index} class={index === stopIndex ? "stop here" : "stop"}>
            {route.stops[index]}
          </span>
        ))}
      </div>
    </div>
  );
}

/** A stop with the lines that serve it, or the line that the traveller is riding. */
export function Routes({
  picture: { routes, stop },
  previousPictures,
}: PictureProps<"routes"> & {
  previousPictures: PictureProps<"routes">["picture"][];
}): JSX.Element {
  const isRiding = stop === undefined;
  // A terminus has no outgoing route, so it is drawn on the previous picture's route.
  const lines = routes.length > 0 ? routes : (previousPictures.at(-1)?.routes ?? []);
  const hiddenCount = lines.length - MAX_ROUTE_COUNT;
  return (
    <div class="routes">
      <strong>{isRiding ? `On bus ${routes[0].name}` : `At stop ${stop}`}</strong>
      {lines.slice(0, isRiding ? 1 : MAX_ROUTE_COUNT).map((route, index) => (
        <Line
          key={index}
          route={route}
          stop={stop ?? previousPictures.at(-1)?.stop}
          isRidden={isRiding}
        />
      ))}
      {routes.length === 0 && <small>No bus leaves from here.</small>}
      {!isRiding && hiddenCount > 0 && <small>and {formatCount(hiddenCount, "more line")}</small>}
    </div>
  );
}
