import { createSigner, createVerifier, TokenError } from 'fast-jwt';
import type { Keyring } from './keyring';

/** Signs and checks the JWTs of one purpose, without any I/O. */
export class Tokens<Claims extends object> {
  private readonly signer: (claims: object) => string;
  /** By encoded header, which is constant for a key. That spares decoding a token to find its key. */
  private readonly verifiers = new Map<string, (token: string) => Claims>();

  constructor(keyring: Keyring, purpose: string) {
    const signerFor = (kid: string): typeof this.signer =>
      createSigner({ key: keyring.key(purpose, kid), algorithm: 'HS256', kid, noTimestamp: true });
    this.signer = signerFor(keyring.currentId);
    for (const keyId of keyring.ids) {
      const verifier = createVerifier({ key: keyring.key(purpose, keyId), algorithms: ['HS256'] });
      this.verifiers.set(headerOf(signerFor(keyId)({})), verifier);
    }
  }

  sign(claims: Claims, expiresAt: Date): string {
    return this.signer({ ...claims, exp: Math.floor(expiresAt.getTime() / 1000) });
  }

  /** Returns undefined for a token that is forged, expired or made for another purpose. */
  verify(token: string): Claims | undefined {
    try {
      return this.verifiers.get(headerOf(token))?.(token);
    } catch (error) {
      if (error instanceof TokenError) return undefined;
      throw error;
    }
  }
}

function headerOf(token: string): string {
  return token.slice(0, token.indexOf('.'));
}
