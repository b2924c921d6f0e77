import { createHmac, timingSafeEqual } from 'node:crypto';
import { writeBytes } from './base36';
import { checkCodeWith, type CodeCheck, type IssuerPublicKey } from './check-code';
import type { KeyPair } from './ed25519';
import { headLength, signatureLength, writeHead, type TicketClaims } from './format';
import { appendSignature } from './make-code';
import { nodeEd25519 } from './node-ed25519';

type Secret = Uint8Array | string;

interface IssuerKey extends IssuerPublicKey {
  secret: Secret;
  pair: KeyPair;
}

/** Holds the secrets, so it lives on the server alone. It stores nothing: every key is derived. */
export class TicketCodeIssuer {
  private readonly current: IssuerKey;
  private readonly keys: IssuerKey[];

  /** Issues under `secret`, and still accepts what the `retired` ones issued. */
  constructor(secret: Secret, retired: readonly Secret[] = []) {
    this.current = issuerKey(secret);
    this.keys = [this.current, ...retired.map(issuerKey)];
  }

  /** All that an offline scanner needs. */
  publicKeys(): IssuerPublicKey[] {
    return this.keys.map(({ keyId, publicKey }) => ({ keyId, publicKey }));
  }

  /** What the wallet keeps and gives to `makeCode`. Whoever has it can show the ticket. */
  credential(claims: TicketClaims): string {
    const head = writeHead('wallet', this.current.keyId, claims);
    const seed = deriveSeed(this.current.secret, head);
    const certificate = appendSignature(head + writeBytes(nodeEd25519.keyPair(seed).publicKey()), this.current.pair);
    return `${certificate}.${writeBytes(seed)}`;
  }

  printedCode(claims: TicketClaims): string {
    return appendSignature(writeHead('printed', this.current.keyId, claims), this.current.pair);
  }

  /**
   * The online check signs the code again and compares, which costs less than even one verification. The certificate
   * needs no check of its own: the ticket's key is derived from the claims, so no other claims lead to it.
   */
  check(scanned: string, nowMs: number): CodeCheck {
    return checkCodeWith(scanned, nowMs, ({ text, keyId, madeAtMs }) =>
      this.keys.some((key) => {
        if (key.keyId !== keyId) return false;
        const signer =
          madeAtMs === undefined ? key.pair : nodeEd25519.keyPair(deriveSeed(key.secret, text.slice(0, headLength)));
        const expected = appendSignature(text.slice(0, -signatureLength), signer);
        return timingSafeEqual(Buffer.from(expected), Buffer.from(text));
      }),
    );
  }
}

function issuerKey(secret: Secret): IssuerKey {
  if (secret.length < 32) throw new RangeError('A ticket code secret needs at least 32 bytes.');
  const pair = nodeEd25519.keyPair(deriveSeed(secret, 'issuer'));
  const publicKey = writeBytes(pair.publicKey());
  // The id only narrows the search. Should two keys share one, both are tried.
  return { keyId: publicKey.slice(-2), publicKey, secret, pair };
}

function deriveSeed(secret: Secret, purpose: string): Uint8Array {
  return createHmac('sha256', secret).update(`ticket-code:${purpose}`).digest();
}
