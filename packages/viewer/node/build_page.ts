import { createHash } from "node:crypto";
import { globSync, statSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { bundleModule } from "./bundle.ts";

const VIEWER_DIRECTORY = join(import.meta.dirname, "..");
const PAGE_PATH = join(VIEWER_DIRECTORY, "dist/page.html");

function createCspHash(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/** Builds the page into one file, by default `dist/page.html`, and returns its text. */
async function buildPage(path: string = PAGE_PATH): Promise<string> {
  const { script, style } = await bundleModule(join(VIEWER_DIRECTORY, "page/main.tsx"));
  // Inside a script element, `</script` and `<!--` would change where the element ends.
  const escapedScript = script.replaceAll(/<(?=\/script|!--)/gi, "\\x3C");
  const policy = [
    "default-src 'none'",
    `script-src ${createCspHash(escapedScript)}`,
    `style-src ${createCspHash(style)}`,
    "worker-src blob:",
    "connect-src 'self'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const parts: Record<string, string> = {
    policy: `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />`,
    style: `<style>${style}</style>`,
    script: `<script>${escapedScript}</script>`,
  };
  const template = await readFile(join(VIEWER_DIRECTORY, "page/index.html"), "utf8");
  const page = template.replaceAll(
    /<!-- (policy|style|script) -->/g,
    (_, name: string) => parts[name],
  );
  // An atomic rename, so that a concurrent command never reads a partial page.
  const temporaryPath = `${path}.${process.pid}`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(temporaryPath, page);
  await rename(temporaryPath, path);
  return page;
}

function getLatestSourceMtime(): number {
  const cwd = join(VIEWER_DIRECTORY, "..");
  const sources = globSync(["*/**/*.{ts,tsx,css,html}", "../pnpm-lock.yaml"], {
    cwd,
    exclude: ["cli", "*/node_modules", "*/dist", "**/*_test.ts"],
  });
  return Math.max(...sources.map((source) => statSync(join(cwd, source)).mtimeMs));
}

/** Returns the text of the page, after rebuilding it if it is missing or older than its sources. */
export async function loadOrBuildPage(): Promise<string> {
  const pageMtime = statSync(PAGE_PATH, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return pageMtime > getLatestSourceMtime() ? await readFile(PAGE_PATH, "utf8") : await buildPage();
}

if (import.meta.main) await buildPage(process.argv[2]);
