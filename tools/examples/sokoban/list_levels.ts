// node list_levels.ts FILE: prints a --batch line for each level of an XSB collection.
import { readFileSync } from "node:fs";
import { splitLevels } from "./xsb.ts";

for (const { comments, rows, firstLine } of splitLevels(readFileSync(process.argv[2], "utf8"))) {
  const par = comments.join("\n").match(/^pushes:\s*(\d+)$/im);
  const name = comments.findLast((comment) => comment !== par?.[0]) ?? `line ${firstLine}`;
  console.log(
    JSON.stringify({ name, level: rows.join("\n"), distance: par ? Number(par[1]) : undefined }),
  );
}
