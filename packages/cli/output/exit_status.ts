export const EXIT_SUCCESS = 0;
/** There is no path, a trace fails verification, two traces or distances differ, or a model has findings. */
export const EXIT_FAILURE = 1;
export const EXIT_INVALID_INPUT = 2;
export const EXIT_STOPPED = 3;

/** Returns the exit status for a search's result. */
export function getExitStatus({ status }: { status: string }): number {
  if (status === "stopped") return EXIT_STOPPED;
  return status === "unreachable" ? EXIT_FAILURE : EXIT_SUCCESS;
}
