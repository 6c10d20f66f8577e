import { installDependencies } from "./_workspace.ts";

installDependencies();
