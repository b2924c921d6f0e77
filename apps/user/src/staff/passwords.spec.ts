import { hashPassword, isPassword } from './passwords';

it('hashes with Argon2id at a setting that OWASP lists, and with a salt', async () => {
  const hashed = await hashPassword('correct horse');
  expect(hashed).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  expect(await hashPassword('correct horse')).not.toBe(hashed);
});

it('accepts the password, also in full-width letters, and nothing else', async () => {
  const hashed = await hashPassword('correct horse');
  expect(await isPassword('ｃorrect horse', hashed)).toBe(true);
  expect(await isPassword('correct house', hashed)).toBe(false);
  expect(await isPassword('correct horse')).toBe(false);
});
