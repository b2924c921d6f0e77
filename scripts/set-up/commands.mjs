import { existsSync } from 'node:fs';
import { runMain } from 'node:module';
import { basename, join } from 'node:path';
import { buildIfStale } from './build.mjs';
import { installMissing } from './install-missing.mjs';
import { root } from './run-step.mjs';

const FRONTROW = 'apps/cli/dist/frontrow.js';
const servers = ['mysql', 'redis'];
const broker = ['jdk', 'maven'];
const forTests = [...servers, ...broker, 'chromium', 'cjkFont'];

const commands = {
  start: (args) => ({
    needs: args.includes('--cluster') ? [...servers, ...broker] : servers,
    argv: [FRONTROW, 'demo', ...args],
  }),
  frontrow: (args) => ({ argv: [FRONTROW, ...args] }),
  bench: (args) => ({ needs: [...servers, 'wrk'], argv: ['apps/bench/dist/bench.js', ...args] }),
  drill: (args) => ({ needs: [...servers, ...broker], argv: ['apps/e2e/dist/drill.js', ...args] }),
  fuzz: (args) => ({ needs: servers, argv: ['apps/e2e/dist/fuzz.js', ...args] }),
  test: (args) => ({ needs: forTests, argv: ['node_modules/jest/bin/jest.js', ...args], cwd: root }),
  'set-up': () => ({ needs: forTests }),
  prepare: () => ({}),
};

/** Installs and builds what the command needs, and returns the function that starts it. */
export async function setUp(name, args) {
  if (name === 'prepare' && isPnpmInstall()) return undefined;
  // npm moves to the package's root, but file arguments are meant from where the user stands.
  const { needs = [], argv, cwd = process.env.INIT_CWD ?? process.cwd() } = commands[name](args);
  await installMissing(needs);
  await buildIfStale();
  if (!argv) return undefined;

  const entry = join(root, argv[0]);
  if (!existsSync(entry)) throw new Error(`The build did not produce ${argv[0]}`);
  // In this very process: signals and the exit code need no relay, and kill -9 leaves no copy running.
  return () => {
    process.chdir(cwd);
    process.argv.splice(1, Infinity, entry, ...argv.slice(1));
    runMain();
  };
}

/** `prepare` builds for `npm pack` and installs from git. pnpm also runs it at every install, our own included. */
function isPnpmInstall() {
  const { npm_execpath: client = '', npm_command: command } = process.env;
  return basename(client).startsWith('pnpm') && !['pack', 'publish'].includes(command);
}
