import { setTimeout as sleep } from 'node:timers/promises';
import { underFault } from '../runner/under-fault';
import { sabotage } from '../sabotage/sabotage';
import { outageMs } from './outage';

export const messagesShuffled = underFault({
  name: 'messages-shuffled',
  summary: 'Every message and callback arrives three times, and messages in any order',
  async strike({ stage, random }) {
    await sabotage(stage.copies, { shuffleMessages: random.seed });
    await stage.sandbox.setFaults({ callbackCopies: 3 });
    await sleep(2 * outageMs(random));
    await stage.sandbox.resetFaults();
    await sabotage(stage.copies, { shuffleMessages: null });
  },
});

export const callbacksLost = underFault({
  name: 'callbacks-lost',
  summary: 'The channels take money and never say so',
  // Expiry would ask the channel too, and so hide a failure to ask sooner.
  settings: { orderTtlMs: 120_000 },
  async strike({ stage, random }) {
    await stage.sandbox.setFaults({ callbackCopies: 0 });
    await sleep(outageMs(random));
    await stage.sandbox.resetFaults();
  },
});
