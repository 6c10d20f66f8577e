/** Formats a `KeyboardEvent.key` value as its keyboard label. */
export function formatKey(key: string): string {
  const names: Record<string, string> = { " ": "Space", ArrowLeft: "←", ArrowRight: "→" };
  return names[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}
