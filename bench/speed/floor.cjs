// The least that any scanner must do: walk, read and hash. Plain CommonJS, so that it starts as fast as Node can.
const { hash } = require('node:crypto');
const { readdirSync, readFileSync } = require('node:fs');

let files = 0;
function walk(folder) {
  for (const child of readdirSync(folder, { withFileTypes: true })) {
    const path = `${folder}/${child.name}`;
    if (child.isDirectory()) walk(path);
    else if (child.isFile() && hash('sha256', readFileSync(path))) files++;
  }
}
for (const folder of process.argv.slice(2)) walk(folder);
console.log(files);
