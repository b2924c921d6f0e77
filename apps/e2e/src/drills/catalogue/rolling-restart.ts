import { underFault } from '../runner/under-fault';

export const rollingRestart = underFault({
  name: 'rolling-restart',
  summary: 'Each copy of ticket and order is restarted in turn, and no request may fail',
  only: 'cluster',
  async strike({ stage, crowd }) {
    for (const copy of [...stage.copiesOf('ticket'), ...stage.copiesOf('order')]) await copy.restart();
    await crowd.recover();
    for (const detail of crowd.failures) crowd.violations.push({ promise: 'no-request-fails', detail });
  },
});
