import { servedApps } from '@frontrow/cli/cluster/load-app';
import type { Drill } from '../runner/drill';
import { underFault } from '../runner/under-fault';
import { killAndRestart } from './outage';

export const kills: Drill[] = [
  underFault({
    name: 'kill-box',
    summary: 'kill -9 of the one process',
    only: 'box',
    strike: ({ stage, random }) => killAndRestart(stage.copy('box'), random),
  }),
  ...servedApps.map((app) =>
    underFault({
      name: `kill-${app}`,
      summary: `kill -9 of every copy of ${app}`,
      only: 'cluster',
      async strike({ stage, random }) {
        await Promise.all(stage.copiesOf(app).map((copy) => killAndRestart(copy, random)));
      },
    }),
  ),
];
