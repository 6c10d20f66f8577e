/** Unvalidated input, by field name. */
export type Fields = Record<string, unknown>;

/** One field of a puzzle's JSON input. */
export interface Field {
  readonly about: string;
  readonly isRequired?: boolean;
  /** Parses the field from text. If present, the field is also a command-line option. */
  readonly read?: (text: string) => unknown;
  /** Makes the field a boolean command-line flag. */
  readonly isSwitch?: boolean;
  /** Marks the option as a list, so that a second value after it is an error. */
  readonly isList?: boolean;
  /** The field's line in LeetCode's test-case panel, from 0. */
  readonly panelIndex?: number;
}

/** The fields of a puzzle's input. A top-level JSON array is the value of the first field. */
export type Schema = Readonly<Record<string, Field>>;
