import { bytesToNumberBE, numberToBytesBE } from '@noble/curves/utils.js';

// Digits and capitals fill a QR code's compact alphanumeric mode, and need no symbol keys on a wedge scanner.

export function writeNumber(value: number | bigint, width: number): string {
  return value.toString(36).toUpperCase().padStart(width, '0');
}

/** 32 bytes take 50 characters, and 64 take 100. */
export function writeBytes(bytes: Uint8Array): string {
  return writeNumber(bytesToNumberBE(bytes), (bytes.length / 32) * 50);
}

/** Undefined when the text stands for a number too large for its bytes. */
export function readBytes(text: string): Uint8Array | undefined {
  const length = (text.length / 50) * 32;
  let value = 0n;
  for (let at = 0; at < text.length; at += 10) {
    value = value * BigInt(36 ** 10) + BigInt(parseInt(text.slice(at, at + 10), 36));
  }
  return value >> BigInt(length * 8) ? undefined : numberToBytesBE(value, length);
}
