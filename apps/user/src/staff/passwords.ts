import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** One of OWASP's equivalent settings, taking 32 MB. Each hash carries its own, so they can be raised. */
const COST = [2 ** 15, 8, 3];
const KEY_BYTES = 32;

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  return [COST.join(), salt, (await derive(password, salt, COST)).toString('base64url')].join('$');
}

/** Without a hash it takes as long and says no, so that timing does not tell which usernames exist. */
export async function isPassword(password: string, hash: string = COST.join()): Promise<boolean> {
  const [cost = '', salt = '', key] = hash.split('$');
  const derived = await derive(password, salt, cost.split(',').map(Number));
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}

function derive(password: string, salt: string, [N, r, p]: number[]): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, { N, r, p, maxmem: 2 ** 28 }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}
