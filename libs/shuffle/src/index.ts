import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

const ROUNDS = 64;

export interface Shuffle {
  seed: string;
  /** How many arrived before the opening. */
  shuffled: number;
}

export function hashSeed(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

/**
 * The place in the queue of the fan who arrived as number `arrival`. Both count from 1.
 *
 * This is the swap-or-not shuffle of Hoang, Morris and Rogaway. Each round pairs the places off and swaps each pair
 * on the toss of a coin, so one fan can be followed through it without the others: a crowd of any size is shuffled
 * by publishing the seed, and every phone works out its own place.
 */
export function placeOf(arrival: number, { seed, shuffled }: Shuffle): number {
  if (arrival > shuffled) return arrival;
  const draw = (...parts: number[]): number =>
    parseInt(hashSeed([seed, shuffled, ...parts].join(':')).slice(0, 12), 16);
  let index = arrival - 1;
  for (let round = 0; round < ROUNDS; round++) {
    const partner = (draw(round) + shuffled - index) % shuffled;
    if (draw(round, Math.max(index, partner)) % 2 === 1) index = partner;
  }
  return index + 1;
}
