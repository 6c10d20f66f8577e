import { InputError } from "../../model/input_error.ts";
import { AllocationError } from "../../model/memory.ts";
import { StorageFullError } from "./file_store.ts";

/** The error of a task, as JSON data. An error loses its class between threads. */
export type TaskError = { readonly message: string; readonly stack?: string } & (
  | { readonly kind: "input" | "other" }
  | { readonly kind: "allocation"; readonly limit: AllocationError["limit"] }
  | { readonly kind: "storage"; readonly limit: StorageFullError["limit"] }
);

export function serializeTaskError(error: unknown): TaskError {
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  if (error instanceof AllocationError) return { kind: "allocation", limit: error.limit, message };
  if (error instanceof StorageFullError) return { kind: "storage", limit: error.limit, message };
  return { kind: error instanceof InputError ? "input" : "other", message, stack };
}

export function deserializeTaskError(error: TaskError): Error {
  if (error.kind === "allocation") return new AllocationError(error.message, error);
  if (error.kind === "storage") return new StorageFullError(error.limit);
  if (error.kind === "input") return new InputError(error.message);
  return Object.assign(new Error(error.message), { stack: error.stack });
}
