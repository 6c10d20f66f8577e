// An `import` of a built-in module evaluates all of its lazy exports, which slows the launcher.
const { statSync, writeFileSync } = process.getBuiltinModule("node:fs");

/** The root of the checkout, with a trailing separator. */
export const root: string = `${import.meta.dirname}/../`;

/** Runs pnpm in the root of the checkout, with its output on stderr. Needs only npm. */
export function runPnpm(command: string): void {
  const { execSync } = process.getBuiltinModule("node:child_process");
  execSync(`npx -y pnpm@12.31.0 ${command}`, { cwd: root, stdio: ["ignore", 2, 2] });
}

/** Installs the dependencies, unless the install is newer than the lockfile. */
export function installDependencies(): void {
  const stampPath = `${root}node_modules/.installed`;
  const installTime = statSync(stampPath, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (installTime >= statSync(`${root}pnpm-lock.yaml`).mtimeMs) return;
  runPnpm("install --frozen-lockfile");
  writeFileSync(stampPath, "");
}
