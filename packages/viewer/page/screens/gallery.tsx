import type { Puzzle } from "@breadthwise/puzzle-kit";
import { puzzles } from "@breadthwise/puzzle-registry";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { readUrlState, updateUrlState } from "../loading/url_state.ts";
import { PuzzleAdapter } from "../model/puzzle_adapter.ts";
import { InputEditor } from "../panels/input_editor.tsx";
import { Frame } from "../pictures/frame.tsx";

function Card(props: { puzzle: Puzzle; isSelected: boolean; onSelect: () => void }) {
  const { puzzle, isSelected, onSelect } = props;
  const picture = useMemo(() => new PuzzleAdapter(puzzle, puzzle.sample).paintStart(), [puzzle]);
  return (
    <button class="panel card" aria-pressed={isSelected} onClick={onSelect}>
      {picture && <Frame picture={picture} />}
      <strong>{puzzle.title}</strong>
      <small>{puzzle.summary}</small>
    </button>
  );
}

/** Lists the puzzles, with the input editor of the selected one. */
export function Gallery(): JSX.Element | null {
  const [loadedPuzzles, setLoadedPuzzles] = useState<Puzzle[]>([]);
  const [urlState, setUrlState] = useState(readUrlState);
  useEffect(() => {
    const promises = Array.from(puzzles.values(), async (load) => (await load()).puzzle);
    void Promise.all(promises).then(setLoadedPuzzles);
  }, []);
  const selectedPuzzle =
    loadedPuzzles.find(({ name }) => name === urlState.puzzle) ?? loadedPuzzles.at(0);
  if (!selectedPuzzle) return null;

  function selectPuzzle({ name }: Puzzle) {
    if (name !== selectedPuzzle?.name) updateUrlState({ puzzle: name, input: undefined });
    setUrlState(readUrlState());
    document.querySelector(".editor")?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div class="gallery">
      <div class="welcome">
        <h1>Watch a breadth-first search</h1>
        <p>Pick a puzzle and change its input, or drop a trace anywhere on this page.</p>
      </div>
      <div class="cards">
        {loadedPuzzles.map((puzzle) => (
          <Card
            key={puzzle.name}
            puzzle={puzzle}
            isSelected={puzzle === selectedPuzzle}
            onSelect={() => selectPuzzle(puzzle)}
          />
        ))}
      </div>
      <InputEditor key={selectedPuzzle.name} puzzle={selectedPuzzle} initialText={urlState.input} />
    </div>
  );
}
