import { ApiError } from './api-error';

/** `crypto.randomUUID` is missing on plain-http origins. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

let unanswered: { request: string; key: string } | undefined;

/** Someone who presses the button again after a lost reply sends the same key, and so gets the first answer. */
export async function withKey<Reply>(request: string, sendWith: (key: string) => Promise<Reply>): Promise<Reply> {
  const key = unanswered?.request === request ? unanswered.key : randomKey();
  unanswered = undefined;
  try {
    return await sendWith(key);
  } catch (error) {
    if (error instanceof ApiError && error.unsettled) unanswered = { request, key };
    throw error;
  }
}
