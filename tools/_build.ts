import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { installDependencies, runPnpm, root } from "./_workspace.ts";

/** The directory names in `packages/`. */
export const packageNames: readonly string[] = readdirSync(`${root}packages`);

/** Compiles one package's sources, file for file, to JavaScript and types in its `dist`. */
function compilePackage(name: string): void {
  const packageDirectory = `${root}packages/${name}`;
  const configPath = `${packageDirectory}/tsconfig.build.json`;
  const compilerOptions = { noEmit: false, noCheck: true, rootDir: ".", outDir: "dist" };
  const exclude = ["**/*_test.ts", "**/test_support", "dist", "node_modules"];
  // The packed viewer contains the built page, without its sources or build scripts.
  if (name === "viewer") exclude.push("page", "node/build_page.ts", "node/bundle.ts");
  rmSync(`${packageDirectory}/dist`, { recursive: true, force: true });
  writeFileSync(
    configPath,
    JSON.stringify({ extends: "./tsconfig.json", compilerOptions, exclude }),
  );
  try {
    runPnpm(`exec tsc -p packages/${name}/tsconfig.build.json`);
  } finally {
    rmSync(configPath);
  }
}

/** Builds every package's `dist`, and the viewer's page. */
export function buildPackages(): void {
  installDependencies();
  for (const name of packageNames) compilePackage(name);
  runPnpm("exec node packages/viewer/node/build_page.ts");
}
