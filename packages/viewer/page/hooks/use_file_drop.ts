import { useLayoutEffect } from "preact/hooks";

/** Calls `onDrop` with files dropped on the page, and highlights the page during the drag. */
export function useFileDrop(onDrop: (files: File[]) => void): void {
  useLayoutEffect(() => {
    const controller = new AbortController();
    function handleDragEvent(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const isOver = event.type === "dragover" || event.relatedTarget !== null;
      document.body.classList.toggle("dropping", isOver);
      if (event.type === "drop") onDrop([...event.dataTransfer.files]);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, handleDragEvent, { signal: controller.signal });
    }
    return () => controller.abort();
  }, [onDrop]);
}
