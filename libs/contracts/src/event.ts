import type { Shape } from './fields';
import type { DomainApp } from './route';

export interface Topic {
  producer: DomainApp;
  /** 'transactional' sends a half message before the commit, where the broker has such a thing. */
  delivery: 'plain' | 'transactional' | 'ordered';
  consumers: readonly DomainApp[];
}

/** Brokers create their topics and groups from this, and an outbox is pruned only behind all its consumers. */
export const topics = {
  user: { producer: 'user', delivery: 'plain', consumers: ['ticket', 'order', 'notify'] },
  venue: { producer: 'venue', delivery: 'plain', consumers: ['match'] },
  show: { producer: 'match', delivery: 'plain', consumers: ['ticket', 'order', 'payment', 'notify'] },
  score: { producer: 'match', delivery: 'ordered', consumers: ['notify'] },
  ticket: { producer: 'ticket', delivery: 'plain', consumers: ['user', 'order', 'notify'] },
  order: { producer: 'order', delivery: 'transactional', consumers: ['ticket', 'payment', 'notify'] },
  payment: { producer: 'payment', delivery: 'transactional', consumers: ['order', 'notify'] },
} as const satisfies Record<string, Topic>;
export type TopicName = keyof typeof topics;

export interface DomainEvent {
  topic: TopicName;
  type: string;
  /** What the event is about. An ordered topic keeps order within one key. */
  key: string;
  payload: object;
}

export interface EventKind<Payload extends object = object> {
  topic: TopicName;
  type: string;
  shape: Shape<Payload>;
  of(key: string, payload: Payload): DomainEvent;
}

/** Payloads carry ids, never names, phone or document numbers. */
export function event<Payload extends object>(
  topic: TopicName,
  type: string,
  shape: Shape<Payload>,
): EventKind<Payload> {
  return { topic, type, shape, of: (key, payload) => ({ topic, type, key, payload }) };
}
