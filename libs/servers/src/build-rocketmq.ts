import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { requireProgram, requirePrograms } from './programs.cjs';
import { runTool } from './run-tool';

const SOURCE_FOLDER = 'libs/servers/rocketmq';
const JAVA_FILES = ['Launcher.java', 'NoReplication.java'];

export interface RocketmqBuild {
  java: string;
  classPath: string;
}

/** Fetches RocketMQ's jars and compiles the launcher, once for each user and version of the sources. */
export async function buildRocketmq(): Promise<RocketmqBuild> {
  requirePrograms(['jdk', 'maven']);
  const jdk = dirname(realpathSync(requireProgram('jdk')));
  const source = findSource(__dirname);
  const hash = createHash('sha256').update(jdk);
  for (const file of ['pom.xml', ...JAVA_FILES]) hash.update(readFileSync(join(source, file)));
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'frontrow');
  const built = join(cache, `rocketmq-${hash.digest('hex').slice(0, 16)}`);

  if (!existsSync(built)) await buildInto(built, source, jdk);
  const classPath = [join(built, 'classes'), join(source, 'resources'), join(built, 'jars', '*')].join(delimiter);
  return { java: join(jdk, 'java'), classPath };
}

/** The package's root lies above this code, both in the sources and in a bundle. */
function findSource(from: string): string {
  if (existsSync(join(from, SOURCE_FOLDER))) return join(from, SOURCE_FOLDER);
  if (dirname(from) === from) throw new Error(`This installation lacks ${SOURCE_FOLDER}`);
  return findSource(dirname(from));
}

async function buildInto(built: string, source: string, jdk: string): Promise<void> {
  mkdirSync(dirname(built), { recursive: true });
  const draft = mkdtempSync(`${built}-unfinished-`);
  try {
    const goal = ['dependency:copy-dependencies', '-DincludeScope=runtime', `-DoutputDirectory=${join(draft, 'jars')}`];
    const fetch = ['--batch-mode', '--quiet', '--file', join(source, 'pom.xml'), ...goal];
    const env = { ...process.env, JAVA_HOME: dirname(jdk) };
    await runTool('Maven could not fetch RocketMQ', requireProgram('maven'), fetch, draft, env);
    const compile = ['-proc:none', '-cp', 'jars/*', '-d', 'classes', ...JAVA_FILES.map((file) => join(source, file))];
    await runTool('The RocketMQ launcher did not compile', join(jdk, 'javac'), compile, draft);
    // Another process may have finished the same build meanwhile.
    if (!existsSync(built)) renameSync(draft, built);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
