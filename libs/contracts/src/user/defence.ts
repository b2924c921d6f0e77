import { Json, Nested, Text } from '../fields';
import { refusal } from '../refusal';

export const DEVICE_HEADER = 'device-id';
export const FINGERPRINT_HEADER = 'device-fingerprint';
export const SOLUTION_HEADER = 'challenge-solution';
export const DEVICE_PATTERN = /^[\w-]{16,64}$/;

class SignedChallenge {
  @Json() parameters!: object;
  @Text({ max: 128 }) signature!: string;
}

/** ALTCHA's payload. It travels as Base64 of its JSON. */
export class SolvedChallenge {
  @Nested(SignedChallenge) challenge!: SignedChallenge;
  @Json() solution!: object;
}

export const challengeNeeded = refusal('CHALLENGE_NEEDED', 403, 'Solve the challenge, and send the request again.');
export const tooManySales = refusal('TOO_MANY_SALES', 429, 'Too many different sales in a short time.');
export const tooManySignUps = refusal('TOO_MANY_SIGN_UPS', 429, 'This device has made too many accounts.');
export const tooManyMadeUpIds = refusal('TOO_MANY_MADE_UP_IDS', 429, 'Too many requests for things that do not exist.');
export const addressBusy = refusal('ADDRESS_BUSY', 429, 'Too many requests come from this network address.');
export const coolingOff = refusal('COOLING_OFF', 403, 'The account has held seats too often without paying.');

/** They say why, and not whether the account, device, address or phone is listed: that would say what to change. */
export const blockedFor = {
  automation: refusal('BLOCKED_FOR_AUTOMATION', 403, 'Blocked for using automated tools.'),
  resale: refusal('BLOCKED_FOR_RESALE', 403, 'Blocked for reselling tickets.'),
  abuse: refusal('BLOCKED_FOR_ABUSE', 403, 'Blocked for breaking the terms.'),
};

export const personNotVerified = refusal('PERSON_NOT_VERIFIED', 422, 'The name and the number do not belong together.');
export const tooManyVerifications = refusal('TOO_MANY_VERIFICATIONS', 429, 'The account has tried too many documents.');
export const verificationAway = refusal('VERIFICATION_AWAY', 503, 'Documents cannot be verified just now.', {
  retryAfterSeconds: 60,
});
