import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { launchChromium } from "../test_support/chromium.ts";
import { createEmptyProject, root, runShell } from "../test_support/shell.ts";

const packageNames = readdirSync(`${root}/packages`);
const readManifest = (directory) =>
  JSON.parse(readFileSync(`${root}/${directory}/package.json`, "utf8"));
const getTarballPath = (name) =>
  `${root}/dist/packages/breadthwise-${name}-${readManifest(`packages/${name}`).version}.tgz`;
const installTarballs = (packages, project) =>
  runShell(`npm install --no-audit ${packages.map(getTarballPath).join(" ")}`, project);
const getToolPath = (name) => `${root}/e2e/node_modules/.bin/${name}`;

beforeAll(() => void runShell("npm run pack"));

test.each(packageNames)("%s is clean under publint and arethetypeswrong", (name) => {
  expect(runShell(`${getToolPath("publint")} run --strict ${getTarballPath(name)}`)).toContain(
    "All good",
  );
  expect(() =>
    runShell(`${getToolPath("attw")} --profile esm-only ${getTarballPath(name)}`),
  ).not.toThrow();
});

test("one puzzle installs no other, and solves in Node, Deno and a browser", async () => {
  const project = createEmptyProject({
    "main.js":
      'import { openLock } from "@breadthwise/puzzles-lock"; console.log(`${openLock(["0001"], "0002")}`);',
  });
  installTarballs(["core-search", "puzzle-kit", "puzzles-lock"], project);
  expect(readdirSync(`${project}/node_modules/@breadthwise`)).toEqual([
    "core-search",
    "puzzle-kit",
    "puzzles-lock",
  ]);
  expect(runShell("node main.js", project)).toBe("4\n");
  expect(runShell(`${getToolPath("deno")} run main.js`, project)).toBe("4\n");

  const lib = { entry: "main.js", formats: ["iife"], name: "lock" };
  const [{ output }] = await build({
    root: project,
    logLevel: "error",
    build: { lib, write: false },
  });
  const [{ code }] = output;
  console.log(`The lock's browser bundle: ${code.length} bytes, ${gzipSync(code).length} gzipped`);
  await using browser = await launchChromium();
  const page = await browser.newPage();
  const [message] = await Promise.all([
    page.waitForEvent("console"),
    page.addScriptTag({ content: code }),
  ]);
  expect(message.text()).toBe("4");
});

test("each puzzle depends on no other package but the engine and the kit", () => {
  for (const name of packageNames.filter((dependency) => dependency.startsWith("puzzles-"))) {
    const workspaceDependencies = Object.keys(readManifest(`packages/${name}`).dependencies).filter(
      (dependency) => dependency.startsWith("@breadthwise/"),
    );
    expect(workspaceDependencies).toEqual(["@breadthwise/core-search", "@breadthwise/puzzle-kit"]);
  }
});

/** Runs the installed command, and checks that importing every package prints nothing and adds no global. */
function checkInstallation(project, prefix) {
  const runInstalled = (args) => runShell(`npx breadthwise ${args}`, project);
  expect(runInstalled("solve word-ladder cold warm")).toContain("Solved in 4 ");
  expect(JSON.parse(runInstalled("explore lock 0000000 --threads 2 --json")).states).toBe(1e7);
  expect(
    runShell(
      `yes '{"target":"55555"}' | head -n 300 | npx breadthwise solve lock --batch --threads 2`,
      project,
    ).match(/"distance":25/g),
  ).toHaveLength(300);
  runInstalled("solve lock 0202 --trace run.jsonl");
  runInstalled("view run.jsonl --out run.html");
  expect(readFileSync(`${project}/run.html`, "utf8")).toMatch(/^<!doctype html>/i);
  const imports = packageNames.map((name) => `await import("${prefix}${name}");`).join("");
  const addedGlobals =
    'Object.keys(globalThis).filter((name) => !before.includes(name) && !name.startsWith("__zod"))';
  const script = `const before = Object.keys(globalThis); ${imports} console.log(${addedGlobals}.length + "");`;
  expect(runShell(`node --input-type=module -e '${script}'`, project)).toBe("0\n");
}

test("the tarballs give a working command", () => {
  const project = createEmptyProject();
  installTarballs(packageNames, project);
  checkInstallation(project, "@breadthwise/");
});

test("an install from git gives the same command, and every package with its types", () => {
  const project = createEmptyProject({
    "main.ts": `import { solve } from "breadthwise/puzzles-lock";
      import { exploreInThreads } from "breadthwise/core-search/node";
      // @ts-expect-error: a target is a string
      solve({ target: exploreInThreads.length });`,
  });
  runShell(`npm install --no-audit git+file://${root}`, project);
  checkInstallation(project, "breadthwise/");
  runShell(
    `${root}/node_modules/.bin/tsc --noEmit --strict --skipLibCheck --module nodenext main.ts`,
    project,
  );
});

test("the root package has the dependencies of all the packages that it bundles", () => {
  const dependencies = packageNames.flatMap((name) =>
    Object.entries(readManifest(`packages/${name}`).dependencies ?? {}),
  );
  expect(readManifest(".").dependencies).toEqual(
    Object.fromEntries(dependencies.filter(([name]) => !name.startsWith("@breadthwise/"))),
  );
});
