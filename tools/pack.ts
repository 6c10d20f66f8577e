// npm run pack: writes every package's tarball to dist/packages.
import { rmSync } from "node:fs";
import { buildPackages } from "./_build.ts";
import { runPnpm, root } from "./_workspace.ts";

buildPackages();
rmSync(`${root}dist/packages`, { recursive: true, force: true });
runPnpm('--filter "./packages/*" pack --pack-destination dist/packages');
