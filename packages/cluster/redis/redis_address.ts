import { InputError } from "@breadthwise/core-search";
import type { RedisOptions } from "ioredis";
import { isIP } from "node:net";

const DEFAULT_PORT = 6379;

/** The message never quotes the URL: in a malformed one, any part may be the password. */
function createUrlError(cause: string): InputError {
  return new InputError(
    `Cannot read the Redis URL: ${cause}. Expected redis[s]://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], with a percent-encoded password`,
  );
}

function decodeCredential(text: string): string | undefined {
  try {
    return decodeURIComponent(text) || undefined;
  } catch {
    throw createUrlError("its user name or password has an invalid percent escape");
  }
}

/** A parsed Redis URL. Its credentials are private, so that printing it does not show them. */
export class RedisAddress {
  /** The URL without its credentials. */
  readonly label: string;
  readonly #options: RedisOptions;

  constructor(text: unknown) {
    const url = typeof text === "string" ? URL.parse(text) : null;
    if (!url?.hostname) throw createUrlError("it is not a URL with a host");
    if (!/^rediss?:$/.test(url.protocol)) throw createUrlError("it has another scheme");
    if (url.search || url.hash) throw createUrlError("it has a query or a fragment");
    if (!/^(\/\d*)?$/.test(url.pathname)) throw createUrlError("its path is not a database index");
    const host = url.hostname.replace(/^\[(.*)\]$/, "$1");
    const port = Number(url.port || DEFAULT_PORT);
    this.label = `${url.protocol}//${url.hostname}:${port}${url.pathname}`;
    this.#options = {
      host,
      port,
      db: Number(url.pathname.slice(1)),
      username: decodeCredential(url.username),
      password: decodeCredential(url.password),
      tls: url.protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
    };
  }

  getOptions(): RedisOptions {
    return { ...this.#options };
  }

  /**
   * Returns the message of `error` without the password, which a server may quote. The error itself
   * must not become a `cause`: ioredis attaches the arguments of the failed command.
   */
  describeError(error: unknown): string {
    const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
    const message = cause instanceof Error ? cause.message : String(cause);
    // Redis truncates the arguments that it quotes, so they may hold only a prefix of the password.
    const text = message.replace(/, with args beginning with.*/s, "").replace(/\.?\s*$/, "");
    const { password } = this.#options;
    return password ? text.replaceAll(password, "***") : text;
  }
}
