// npm run new-puzzle NAME: creates a working puzzle package from the template, and registers it.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { runPnpm, root } from "./_workspace.ts";

interface Manifest {
  dependencies: Record<string, string>;
}

function exitWithError(cause: string): never {
  console.error(`Cannot create a puzzle: ${cause}`);
  process.exit(2);
}

const readFile = (path: string) => readFileSync(root + path, "utf8");
const writeFile = (path: string, text: string) => writeFileSync(root + path, text);
const capitalize = (word: string) => word[0].toUpperCase() + word.slice(1);

const name = process.argv[2] ?? "";
const packageDirectory = `packages/puzzles-${name}`;
const packageName = `@breadthwise/puzzles-${name}`;
if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name))
  exitWithError("NAME must be in kebab case, such as peg-solitaire");
if (existsSync(root + packageDirectory)) exitWithError(`${packageDirectory} exists`);

const title = capitalize(name.replaceAll("-", " "));
mkdirSync(root + packageDirectory);
for (const file of readdirSync(`${root}tools/puzzle_template`)) {
  const text = readFile(`tools/puzzle_template/${file}`)
    .replaceAll("TemplateInput", `${name.split("-").map(capitalize).join("")}Input`)
    .replaceAll("Template title", title)
    .replaceAll("template-name", name);
  writeFile(`${packageDirectory}/${file}`, text);
}

// The lock's manifest is that of any puzzle with no dependencies of its own.
const manifest = JSON.parse(readFile("packages/puzzles-lock/package.json")) as Manifest;
writeFile(
  `${packageDirectory}/package.json`,
  JSON.stringify({ ...manifest, name: packageName, description: title }, null, 2),
);
writeFile(`${packageDirectory}/tsconfig.json`, readFile("packages/puzzles-lock/tsconfig.json"));

const registry = JSON.parse(readFile("packages/puzzle-registry/package.json")) as Manifest;
registry.dependencies[packageName] = "workspace:^";
writeFile("packages/puzzle-registry/package.json", JSON.stringify(registry, null, 2));
const entry = `"${name}": () => import("${packageName}"),\n`;
writeFile(
  "packages/puzzle-registry/puzzles.ts",
  readFile("packages/puzzle-registry/puzzles.ts").replace(
    /(?=\s*}\),\n\);\n$)/,
    `\n${entry}`.trimEnd(),
  ),
);

runPnpm("install --no-frozen-lockfile");
runPnpm(
  `exec oxfmt ${packageDirectory} packages/puzzle-registry/package.json packages/puzzle-registry/puzzles.ts`,
);
console.log(
  `Created ${packageDirectory}. Try it:\n\n  node tools/breadthwise.ts solve ${name} 100\n`,
);
