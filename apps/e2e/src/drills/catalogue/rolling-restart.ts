import { eventually } from '../../support/eventually';
import { underFault } from '../runner/under-fault';

export const rollingRestart = underFault({
  name: 'rolling-restart',
  summary: 'Each copy of ticket and order is restarted in turn, and no request may fail',
  only: 'cluster',
  async strike({ stage, crowd }) {
    for (const copy of [...stage.copiesOf('ticket'), ...stage.copiesOf('order')]) {
      await copy.restart();
      // As an orchestrator does: a copy can listen before it is ready.
      await eventually(async () => {
        if (!(await fetch(`${copy.url}/internal/health/ready`)).ok) throw new Error(`${copy.name} is not ready`);
      });
    }
    await crowd.recover();
    for (const detail of crowd.failures) crowd.violations.push({ promise: 'no-request-fails', detail });
  },
});
