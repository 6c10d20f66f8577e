import {
  badField,
  checkFields,
  checkInteger,
  type Fields,
  readRows,
  type Schema,
} from "@breadthwise/puzzle-kit";

/** The puzzle's JSON input. */
export interface TemplateInput {
  target: number;
}

export const schema: Schema = {
  target: { about: "the number to reach from 1", isRequired: true },
};

export function readText(text: string): Fields {
  const numbers = readRows(text, "target").flat();
  if (numbers.length === 1) return { target: numbers[0] };
  throw badField("target", `expected one integer, received ${numbers.length}`);
}

export function checkInput(input: unknown): TemplateInput {
  const fields = checkFields(input, schema);
  return { target: checkInteger(fields.target, "target", { min: 1, max: 1_000_000 }) };
}
