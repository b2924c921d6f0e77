import { topics } from '@frontrow/contracts';
import type { Message } from '@frontrow/contracts/messaging';

/** Few enough for a consumer to finish before the broker offers the parcel to another. */
const MOST_MESSAGES = 50;

/**
 * Messages of one transaction and topic that travel as one RocketMQ message. They commit together anyway,
 * and RocketMQ takes two round trips for each transactional message.
 */
export type Parcel = [Message, ...Message[]];

export function pack(messages: Message[]): Parcel[] {
  const parcels: Parcel[] = [];
  const open = new Map<string, Parcel>();
  for (const message of messages) {
    const lane = topics[message.topic].delivery === 'ordered' ? `${message.topic}:${message.key}` : message.topic;
    const parcel = open.get(lane);
    if (parcel && parcel.length < MOST_MESSAGES) {
      parcel.push(message);
    } else {
      const next: Parcel = [message];
      open.set(lane, next);
      parcels.push(next);
    }
  }
  return parcels;
}

export function unpack(body: Buffer): Parcel {
  return JSON.parse(body.toString()) as Parcel;
}
