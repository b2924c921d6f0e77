import { apps, startBox, type Box, type BoxOptions, type Installation } from '@frontrow/cli';
import type { DomainApp } from '@frontrow/contracts';
import { changeSettings, type Settings } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { SandboxClient } from '@frontrow/sandbox';
import { Policy } from '@frontrow/service';
import { Actors, type Actor } from './actors';
import { createTestInstallation } from './test-installation';

export interface TestBoxOptions extends Pick<BoxOptions, 'substitutes' | 'logTo'> {
  settings?: Partial<Settings>;
  installation?: Partial<Installation>;
}

export interface TestBox extends Box {
  installation: Installation;
  actors: Actors;
  admin: Actor;
  sandbox: SandboxClient;
  database(app: DomainApp): Database;
  /** Resolves once every app has the new values. */
  changeSettings(changes: Partial<Settings>): Promise<void>;
}

/** Challenges are quick, and a test's one fan may go through many shows and holds. */
const LENIENT = { challengeDifficulty: 10, salesPerAccount: 1000, unpaidHoldsBeforeCoolingOff: 1000 };

/** A whole installation in this process, on fresh schemas, with its own sandbox. Start one for each test file. */
export async function startTestBox(options: TestBoxOptions = {}): Promise<TestBox> {
  const { installation, sandbox, port } = await createTestInstallation(options.installation);
  const box = await startBox(installation, { ...options, host: '127.0.0.1', port });
  const actors = new Actors(box.url, installation.masterKeys);
  const admin = actors.staff('administrator');

  const followPolicy = async (): Promise<void> => {
    for (const { name } of apps) await box.service(name).get(Policy).follow();
  };
  // After a slow start the first apps' copies are stale, and they would refuse staff writes until their next poll.
  await followPolicy();

  const testBox: TestBox = {
    ...box,
    installation,
    actors,
    admin,
    sandbox: new SandboxClient(sandbox.url),
    database: (app) => box.service(app).get(Database),
    async changeSettings(changes) {
      // On a busy machine the start can leave the policy stale, and staff writes wait for a fresh one.
      await box.service('user').get(Policy).follow();
      await admin.expect(changeSettings, { body: { changes } });
      await followPolicy();
    },
    async stop() {
      await box.stop();
      await sandbox.close();
    },
  };
  await testBox.changeSettings({ ...LENIENT, ...options.settings });
  return testBox;
}
