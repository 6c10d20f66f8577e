// Run by npm when it installs this repository from a git URL. It copies every package under
// dist/lib, where they import each other through the root package's own exports.
import { cpSync, globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { buildPackages, packageNames } from "./_build.ts";
import { root } from "./_workspace.ts";

const isDevelopmentInstall = process.env.npm_config_user_agent?.startsWith("pnpm");

if (!isDevelopmentInstall) {
  const libraryDirectory = `${root}dist/lib`;
  buildPackages();
  rmSync(libraryDirectory, { recursive: true, force: true });
  for (const name of packageNames)
    cpSync(`${root}packages/${name}/dist`, `${libraryDirectory}/${name}`, { recursive: true });
  for (const file of globSync("**/*.{js,ts}", { cwd: libraryDirectory })) {
    const path = `${libraryDirectory}/${file}`;
    writeFileSync(path, readFileSync(path, "utf8").replaceAll('"@breadthwise/', '"breadthwise/'));
  }
}
