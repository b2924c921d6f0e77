import { hash } from 'node:crypto';
import { customAlphabet } from 'nanoid';

const randomTail = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 15);

/** 24 characters: the time, so that ids sort and index well, then 77 random bits, so that they cannot be guessed. */
export function newId(): string {
  return firstIdAt(new Date()) + randomTail();
}

/** Sorts before every id made from this time on, and after every earlier one. */
export function firstIdAt(time: Date): string {
  return time.getTime().toString(36).padStart(9, '0');
}

/** When `newId` made this id. */
export function timeOfId(id: string): Date {
  return new Date(parseInt(id.slice(0, 9), 36));
}

/** The same id for the same parts, so that repeated work collides with the first. Hard to guess only if a part is. */
export function derivedId(...parts: (string | number)[]): string {
  return hash('sha256', parts.join('\n')).slice(0, 24);
}
