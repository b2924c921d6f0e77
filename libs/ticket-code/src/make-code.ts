import { readBytes, writeBytes, writeNumber } from './base36';
import type { Ed25519, KeyPair } from './ed25519';
import { codeStepMs, stepLength } from './format';
import { nobleEd25519 } from './noble-ed25519';

/** The text of the wallet's QR code at `nowMs`, in server time. Needs no network. */
export function makeCode(credential: string, nowMs: number, ed25519: Ed25519 = nobleEd25519): string {
  const [certificate, seedText] = credential.split('.');
  const seed = seedText && readBytes(seedText);
  if (!seed) throw new Error('This is not a ticket credential.');
  return appendSignature(certificate + writeNumber(Math.floor(nowMs / codeStepMs), stepLength), ed25519.keyPair(seed));
}

export function appendSignature(text: string, signer: KeyPair): string {
  return text + writeBytes(signer.sign(text));
}
