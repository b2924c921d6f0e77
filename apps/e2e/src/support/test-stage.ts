import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Lifetime, startStage, type Stage, type StageOptions } from '@frontrow/cli';
import { SandboxClient } from '@frontrow/sandbox';
import { Actors, type Actor } from './actors';

export interface TestStage extends Stage {
  actors: Actors;
  admin: Actor;
  sandbox: SandboxClient;
  stop(): Promise<void>;
}

/** A stage in a folder of its own, with the people who use it. It runs the last build, not the sources. */
export async function startTestStage(options: Omit<StageOptions, 'dir'>): Promise<TestStage> {
  const lifetime = new Lifetime();
  const dir = await mkdtemp(join(tmpdir(), 'frontrow-stage-'));
  lifetime.defer(() => rm(dir, { recursive: true, force: true }));
  try {
    const stage = await startStage({ dir, mysqlBinary: process.env.TEST_MYSQLD, ...options }, lifetime);
    const actors = new Actors(stage.url, stage.installation.masterKeys);
    const sandbox = new SandboxClient(stage.sandboxUrl);
    return { ...stage, actors, admin: actors.staff('administrator'), sandbox, stop: () => lifetime.stop() };
  } catch (error) {
    await lifetime.stop();
    throw error;
  }
}
