import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** Starts the `chromium` that is on PATH. */
export function launchChromium() {
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({
    executablePath,
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
}
