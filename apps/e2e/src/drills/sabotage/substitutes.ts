import { setTimeout as sleep } from 'node:timers/promises';
import type { BoxOptions } from '@frontrow/cli';
import type { DomainEvent, Refusal } from '@frontrow/contracts';
import type { Message } from '@frontrow/contracts/messaging';
import type { Hold } from '@frontrow/contracts/ticket';
import type { Transaction } from '@frontrow/database';
import { Inbox, Outbox, Sweep } from '@frontrow/messaging';
import { newId } from '@frontrow/secrets';
import { Job } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { HoldSeats, type HoldAttempt } from '@frontrow/ticket/holds/hold-seats';
import { Seats } from '@frontrow/ticket/seats/seats';
import type { Provider } from '@nestjs/common';
import { Random } from '../runner/random';
import type { Sabotage } from './sabotage';

const LONGEST_DELAY_MS = 1500;

let wanted: Sabotage = {};

process.on('message', (message: { sabotage?: Sabotage }) => {
  if (!message.sabotage) return;
  wanted = { ...wanted, ...message.sabotage };
  process.send?.('heard');
});

class DyingOutbox extends Outbox {
  override add(tx: Transaction, events: DomainEvent[]): void {
    super.add(tx, events);
    if (!events.some(({ topic }) => topic === wanted.die?.topic)) return;
    const die = (): void => void process.kill(process.pid, 'SIGKILL');
    // Both lie after the half message has left, and before the broker is told how the transaction ended.
    if (wanted.die?.when === 'before-commit') tx.beforeCommit.push(async () => die());
    else tx.afterCommit.unshift(die);
  }
}

class ShufflingInbox extends Inbox {
  private received = 0;

  override async receive(message: Message): Promise<void> {
    if (!wanted.shuffleMessages) return super.receive(message);
    const random = new Random(wanted.shuffleMessages).fork(this.received++);
    const delaysMs = [random.below(LONGEST_DELAY_MS), random.below(LONGEST_DELAY_MS)];
    // The first comes twice in the same instant. Nobody waits for any, so later messages overtake them.
    for (const delayMs of [delaysMs[0], ...delaysMs]) {
      sleep(delayMs)
        .then(() => super.receive(message))
        .catch(() => undefined);
    }
  }
}

class FreezingSeats extends Seats {
  override async move(...args: Parameters<Seats['move']>): ReturnType<Seats['move']> {
    const [, , action, seats] = args;
    if (wanted.freezeHolding && action === 'hold') {
      wanted = { ...wanted, freezeHolding: undefined };
      await new Promise((resolve) => process.send?.({ frozenWith: seats }, resolve));
      process.kill(process.pid, 'SIGSTOP');
    }
    return super.move(...args);
  }
}

class UnguardedTransitions extends Transitions {
  protected override guard(from: readonly string[]): string {
    return wanted.without === 'sql-guard' ? 'TRUE' : super.guard(from);
  }
}

/** A hold is its own idempotency record: its id follows from the key. */
class ForgetfulHolds extends HoldSeats {
  override hold(attempt: HoldAttempt): Promise<Hold | Refusal> {
    return super.hold(wanted.without === 'idempotency-record' ? { ...attempt, key: newId() } : attempt);
  }
}

class IdleSweep extends Sweep {
  @Job(Reflect.getMetadata(Job.KEY, Sweep.prototype.run))
  override async run(signal: AbortSignal): Promise<void> {
    if (wanted.without !== 'sweep') await super.run(signal);
  }
}

const messaging: Provider[] = [
  { provide: Outbox, useClass: DyingOutbox },
  { provide: Inbox, useClass: ShufflingInbox },
  { provide: Sweep, useClass: IdleSweep },
];

/** Each does just what the part that it replaces does, until it is told otherwise. */
export const substitutes: BoxOptions['substitutes'] = {
  order: messaging,
  payment: messaging,
  notify: messaging,
  ticket: [
    ...messaging,
    { provide: Seats, useClass: FreezingSeats },
    { provide: Transitions, useClass: UnguardedTransitions },
    { provide: HoldSeats, useClass: ForgetfulHolds },
  ],
};
