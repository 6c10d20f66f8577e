/** A named trace file that is loaded on demand. */
export interface TraceSource {
  readonly name: string;
  load(): Promise<Blob>;
}

/** Returns the traces that `breadthwise view` embedded in the page, as base64 or as server URLs. */
export function getEmbeddedSources(): TraceSource[] {
  const json = document.getElementById("traces")?.textContent ?? "[]";
  const traces = JSON.parse(json) as { name: string; url?: string; base64: string }[];
  return traces.map(({ name, url, base64 }) => ({
    name,
    async load() {
      if (url === undefined) return new Blob([Uint8Array.fromBase64(base64)]);
      const response = await fetch(url);
      if (response.ok) return await response.blob();
      throw new Error(`Cannot read ${name}: the file no longer exists or is not readable`);
    },
  }));
}
