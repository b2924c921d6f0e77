// Behind every npm script that must work in a fresh checkout. Written so that an old Node can still parse it.
import { readFileSync } from 'fs';

function fail(message) {
  console.error(`frontrow: ${message}`);
  process.exit(1);
}

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const oldestNode = engines.node.replace('>=', '');
if (process.versions.node.localeCompare(oldestNode, 'en', { numeric: true }) < 0) {
  fail(`Node ${oldestNode} or later is needed, and this is ${process.versions.node}. Get it from https://nodejs.org`);
}

import('./set-up/commands.mjs')
  .then((commands) => commands.setUp(process.argv[2], process.argv.slice(3)))
  // Outside the promise, so that the program's own crashes are reported as Node always reports them.
  .then((start) => start && setImmediate(start))
  .catch((error) => fail(error.message));
