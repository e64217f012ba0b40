// Writes every generated file. Run it from the repository's root.
//
//   --check    write nothing, and fail if a file is stale
//   --bundle   leave out what comes from Python, which is the slow part

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { bundle, STATIC } from "./bundle.js";

const { values: flags } = parseArgs({
  options: { check: { type: "boolean" }, bundle: { type: "boolean" } },
});

/** Make the disk match `files`, with nothing else in `folder`. */
function update(files, folder) {
  const extra = filesIn(folder).filter((path) => !files.has(path));
  const changed = [...files.keys()].filter(
    (path) => !existsSync(path) || !readFileSync(path).equals(Buffer.from(files.get(path))),
  );

  if (flags.check) {
    for (const path of [...changed, ...extra]) {
      console.error(`${path} is stale. Run \`npm run build\`.`);
      process.exitCode = 1;
    }
    return;
  }
  for (const path of extra) rmSync(path);
  for (const path of changed) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, files.get(path));
  }
}

function filesIn(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? filesIn(path) : [path];
  });
}

if (!flags.bundle) {
  const { generate } = await import("./generate.js");
  update(await generate(), "client/generated");
}
update(await bundle(), STATIC);
