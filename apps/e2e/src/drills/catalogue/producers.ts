import { access } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Copy } from '@frontrow/cli';
import { eventually } from '../../support/eventually';
import type { Drill } from '../runner/drill';
import { LAST_CHECK_MS, type DrillStage } from '../runner/drill-stage';
import { underFault } from '../runner/under-fault';
import { sabotage } from '../sabotage/sabotage';

/** Where the broker puts the half messages that it has given up on, from the stage's data folder. */
const DROPPED = '../rocketmq/store/consumequeue/TRANS_CHECK_MAX_TIME_TOPIC';

const moments = ['before-commit', 'after-commit'] as const;

/** Resolves with a copy of the producer, once it has died with a message undecided. */
async function dieSending(
  stage: DrillStage,
  topic: 'payment' | 'order',
  when: (typeof moments)[number],
): Promise<Copy> {
  const [copy] = stage.copiesOf(topic);
  const child = (await copy.start()).process;
  await sabotage([copy], { die: { topic, when } });
  await eventually(() => {
    if (!child.signalCode) throw new Error(`${copy.name} sent nothing on "${topic}"`);
  });
  return copy;
}

export const producerFaults: Drill[] = [
  ...moments.map((when) =>
    underFault({
      name: `killed-${when}`,
      summary: `order, then payment, dies with a message prepared, just ${when.replace('-', ' its ')}`,
      async strike({ stage }) {
        for (const topic of ['order', 'payment'] as const) await (await dieSending(stage, topic, when)).restart();
      },
    }),
  ),
  underFault({
    name: 'past-last-check',
    summary: 'payment dies after its commit, and stays away until the broker has dropped the half message',
    only: 'cluster',
    async strike({ stage }) {
      const copy = await dieSending(stage, 'payment', 'after-commit');
      await sleep(LAST_CHECK_MS);
      await eventually(() => access(join(stage.folder.dir, DROPPED))).finally(() => copy.restart());
    },
  }),
];
