import type { Strategy } from "@breadthwise/core-search";
import { type Puzzle, readInput } from "@breadthwise/puzzle-kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { navigateTo, updateUrlState, type UrlState } from "../loading/url_state.ts";
import { getErrorMessage } from "../text/error_message.ts";
import { formatInput } from "../text/format_input.ts";

/** Edits a puzzle's input and starts searches. `initialText` defaults to the puzzle's sample. */
export function InputEditor({
  puzzle,
  initialText,
}: {
  puzzle: Puzzle;
  initialText?: string;
}): JSX.Element {
  const [text, setText] = useState(initialText ?? formatInput(puzzle.sample));
  const [strategy, setStrategy] = useState<Strategy>("auto");
  const [error, setError] = useState<string>();

  function startSearch(searchFields: UrlState) {
    try {
      // Validates the input and strategy; the search is created but never advanced.
      puzzle.search(puzzle.check(readInput(text, puzzle)), {
        strategy: searchFields.compare ? "bidirectional" : strategy,
      });
    } catch (inputError) {
      return setError(getErrorMessage(inputError));
    }
    const input = text === formatInput(puzzle.sample) ? undefined : text;
    // Stores the input in the current history entry, so that Back restores it.
    updateUrlState({ puzzle: puzzle.name, input });
    navigateTo({ puzzle: puzzle.name, input, ...searchFields });
  }

  return (
    <section class="panel editor" aria-label="Input">
      <h2>{puzzle.title}</h2>
      <label>
        Input, as JSON or plain text
        <textarea
          rows={12}
          spellcheck={false}
          value={text}
          aria-invalid={error !== undefined}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setError(undefined);
          }}
        />
      </label>
      {error !== undefined && (
        <p class="alert" role="alert">
          {error}
        </p>
      )}
      <dl>
        {Object.entries(puzzle.schema).flatMap(([name, { about }]) => [
          <dt key={name}>
            <code>{name}</code>
          </dt>,
          <dd key={`${name} about`}>{about}</dd>,
        ])}
      </dl>
      <label>
        Strategy
        <select
          value={strategy}
          onChange={({ currentTarget }) => setStrategy(currentTarget.value as Strategy)}
        >
          <option value="auto">Automatic</option>
          <option value="one-way">One-way</option>
          <option value="bidirectional">Bidirectional</option>
        </select>
      </label>
      <div class="row">
        <button class="primary" onClick={() => startSearch({ strategy })}>
          Search
        </button>
        <button onClick={() => startSearch({ strategy: "bidirectional", compare: "1" })}>
          Compare strategies
        </button>
      </div>
    </section>
  );
}
