import { startBox, type Copy, type Shape } from '@frontrow/cli';
import type { AppName } from '@frontrow/contracts';
import type { FactSource } from '@frontrow/promises';
import { Peers } from '@frontrow/service';
import { eventually } from '../../support/eventually';
import { scrape } from '../../support/metrics';
import { startTestStage, type TestStage } from '../../support/test-stage';

const brokerSettings = { transactionTimeOut: 2000, transactionCheckInterval: 2000, transactionCheckMax: 3 };

/** By then the broker has dropped an undecided half message. Outside the drills it asks for half an hour. */
export const LAST_CHECK_MS =
  brokerSettings.transactionTimeOut +
  (brokerSettings.transactionCheckMax + 2) * brokerSettings.transactionCheckInterval;

export interface DrillStage extends TestStage {
  shape: Shape;
  /** The built drill-child.js. */
  program: string;
  /** Reads the databases through apps of its own, which no fault is aimed at. */
  facts: FactSource;
  /** The processes that run an app. */
  copiesOf(app: AppName): [Copy, ...Copy[]];
  /** Resolves when every app reaches its broker. */
  connected(deadlineMs?: number): Promise<void>;
}

export async function startDrillStage(shape: Shape, program: string): Promise<DrillStage> {
  const stage = await startTestStage({ shape, program, brokerSettings });
  const connected = (deadlineMs?: number): Promise<void> =>
    eventually(async () => {
      const [away] = /^frontrow_broker_connected.* 0$/m.exec(await scrape(stage.copies)) ?? [];
      if (away) throw new Error(`An app does not reach the broker: ${away}`);
    }, deadlineMs);
  try {
    await connected(120_000);
    // Kept from RocketMQ, whose checks it would otherwise answer for a producer that is meant to be dead.
    const installation = { ...stage.installation, rocketmqUrl: undefined, logLevel: 'silent' };
    const reader = await startBox(installation, { host: '127.0.0.1', port: 0, background: false });
    return {
      ...stage,
      shape,
      program,
      connected,
      facts: reader.service('user').get(Peers),
      copiesOf: (app) => stage.copies.filter((copy) => [app, 'box'].includes(copy.app)) as [Copy, ...Copy[]],
      stop: () => reader.stop().finally(stage.stop),
    };
  } catch (error) {
    await stage.stop();
    throw error;
  }
}
