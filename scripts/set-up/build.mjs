import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, runStep } from './run-step.mjs';

const STAMP = join(root, 'node_modules', '.frontrow-build');
const SOURCES = [
  'apps',
  'libs',
  'scripts',
  'package.json',
  'pnpm-lock.yaml',
  'turbo.json',
  'tsconfig.base.json',
  '.swcrc',
];
const NOT_SOURCES = /^(node_modules|dist|generated|\.turbo)$|\.(spec\.ts|tsbuildinfo)$/;
// npm hands its flags down. Those of the outer command, such as -s or --global, are not meant for the build.
const OUTER_FLAGS = /^npm_config_(loglevel|global|location|dry_run|json|omit|production|force|user_agent)$/i;

/** Installs the packages and builds, unless no source has changed since the last time. */
export async function buildIfStale() {
  const sources = fingerprint();
  const stamp = () => `${sources} ${builtApps()}`;
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp()) return;

  rmSync(STAMP, { force: true });
  await pnpm(
    'Installing packages',
    'install',
    '--frozen-lockfile',
    '--prod=false',
    '--config.confirmModulesPurge=false',
  );
  await pnpm('Building', 'build');
  writeFileSync(STAMP, stamp());
}

function fingerprint() {
  const hash = createHash('sha256');
  const visit = (path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
    else for (const name of readdirSync(path)) if (!NOT_SOURCES.test(name)) visit(join(path, name));
  };
  for (const source of SOURCES) visit(join(root, source));
  return hash.digest('hex');
}

function builtApps() {
  return readdirSync(join(root, 'apps')).filter((app) => existsSync(join(root, 'apps', app, 'dist')));
}

/** Through npx, which also puts the pinned pnpm on the PATH, where turbo looks for it. */
async function pnpm(title, ...args) {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_FLAGS.test(name))),
    npm_config_update_notifier: 'false',
    TURBO_TELEMETRY_DISABLED: '1',
    TURBO_NO_UPDATE_NOTIFIER: '1',
  };
  if (!(await runStep(title, 'npx', ['--yes', '--prefer-offline', packageManager, ...args], env))) {
    throw new Error(`${title} failed; the cause is above`);
  }
}
