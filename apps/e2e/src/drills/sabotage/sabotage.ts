import { once } from 'node:events';
import type { Copy } from '@frontrow/cli';
import type { TopicName } from '@frontrow/contracts';

/** How a process of the drills misbehaves from now on. A restart forgets it. */
export interface Sabotage {
  /** Kills itself in the next transaction that emits on the topic. */
  die?: { topic: TopicName; when: 'before-commit' | 'after-commit' };
  /** Freezes, once, when it has locked seats and seen them free, but has not yet taken them. */
  freezeHolding?: true;
  /** The seed by which it repeats and delays the messages that it receives. */
  shuffleMessages?: string | null;
  without?: 'sql-guard' | 'idempotency-record' | 'sweep' | null;
}

/** Changes what is named and leaves the rest. Resolves when every copy has heard. */
export async function sabotage(copies: Copy[], wanted: Sabotage): Promise<void> {
  const tell = async (copy: Copy): Promise<void> => {
    const child = (await copy.start()).process;
    child.send({ sabotage: wanted });
    await Promise.race([once(child, 'message'), once(child, 'exit')]);
  };
  await Promise.all(copies.map(tell));
}
