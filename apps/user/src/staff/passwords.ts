import { hash, verify } from '@node-rs/argon2';

/** Argon2id at one of OWASP's settings, taking 19 MB. Each hash carries its own, so they can be raised. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), COST);
}

/** Without a hash it takes as long and says no, so that timing does not tell which usernames exist. */
export async function isPassword(password: string, hashed?: string): Promise<boolean> {
  if (hashed) return verify(hashed, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}
