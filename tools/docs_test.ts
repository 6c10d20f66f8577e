import { execSync } from "node:child_process";
import {
  cpSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { root } from "./_workspace.ts";

const exclude = ["**/node_modules", "**/dist", "**/*_test.ts"];
const files = globSync(["*.md", "docs/*.md", "packages/**/*.{md,ts}"], {
  cwd: root,
  exclude,
}).toSorted();

/** Finds the fenced blocks of one language in the docs and the JSDoc, each with its file and line. */
function findCodeBlocks(language) {
  return files.flatMap((file) => {
    const source = readFileSync(root + file, "utf8");
    const text = file.endsWith(".ts") ? source.replaceAll(/^ *\*( |$)/gm, "") : source;
    return Array.from(
      text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\`$`, "gm")),
      (match) => [`${file}:${text.slice(0, match.index).split("\n").length}`, match[1]],
    );
  });
}

describe("TypeScript examples", () => {
  // Inside this package, where every other one can be imported by its name.
  const outputDirectory = `${root}tools/dist/examples`;
  const getExamplePath = (location) => `${outputDirectory}/${location.replaceAll(/\W/g, "_")}.ts`;
  mkdirSync(outputDirectory, { recursive: true });
  afterAll(() => rmSync(outputDirectory, { recursive: true }));
  for (const [location, code] of findCodeBlocks("ts"))
    writeFileSync(getExamplePath(location), code);

  test.each(findCodeBlocks("ts"))("%s runs", async (location) => {
    using _logSpy = vi.spyOn(console, "log").mockReturnValue();
    const cwd = mkdtempSync(join(tmpdir(), "breadthwise-"));
    onTestFinished(() => (process.chdir(root), rmSync(cwd, { recursive: true })));
    process.chdir(cwd);
    await expect(import(pathToFileURL(getExamplePath(location)).href)).resolves.toBeDefined();
  });

  test("all pass the type check", () => {
    const config = {
      extends: `${root}tsconfig.base.json`,
      exclude: [],
      compilerOptions: { isolatedDeclarations: false, declaration: false, noUnusedLocals: false },
    };
    writeFileSync(`${outputDirectory}/tsconfig.json`, JSON.stringify(config));
    expect(
      execSync(`npx tsc -p "${outputDirectory}" || true`, { cwd: root, encoding: "utf8" }),
    ).toBe("");
  });
});

describe.skipIf(process.platform === "win32")("shell examples", () => {
  const usesCommand = ([, script]) => /\bbreadthwise(\.ts)? [a-z]/.test(script);

  test.each(findCodeBlocks("sh").filter(usesCommand))("%s runs", (_, script) => {
    const cwd = mkdtempSync(join(tmpdir(), "breadthwise-"));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    cpSync(`${root}tools/test_support/files`, cwd, { recursive: true });
    // `view` would serve until it is interrupted, so it writes its page instead.
    const launcher = `#!/bin/sh
      case "$*" in view*--out*) ;; view*) set -- "$@" --out page.html ;; esac
      exec "${process.execPath}" "${root}tools/breadthwise.ts" "$@"`;
    writeFileSync(`${cwd}/breadthwise`, launcher, { mode: 0o755 });
    const commands = script
      .replaceAll(/(node tools\/|npx )breadthwise(\.ts)?/g, "breadthwise")
      .replaceAll(/(\.\/)?\b(tools|docs)\//g, `${root}$2/`)
      .replaceAll(/^(npm|git|cd) .*/gm, "")
      .replaceAll(
        /^(.*?) +# exits (\d).*/gm,
        (_line, command, status) => `if ${command}; then false; else test $? = ${status}; fi`,
      );
    const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH };
    expect(() => execSync(`set -e\n${commands}`, { cwd, env, stdio: "pipe" })).not.toThrow();
  });
});

test.each(files.filter((file) => file.endsWith(".md")))(
  "the links in %s resolve to existing files",
  (file) => {
    const links = readFileSync(root + file, "utf8").matchAll(/\]\((?!https?:|#)([^)#\s]+)/g);
    const broken = links.filter(
      ([, target]) => globSync(join(root, dirname(file), target)).length === 0,
    );
    expect(broken.map(([, target]) => target).toArray()).toEqual([]);
  },
);
