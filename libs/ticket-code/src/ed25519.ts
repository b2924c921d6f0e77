export interface KeyPair {
  publicKey(): Uint8Array;
  sign(message: string): Uint8Array;
}

/** All that codes need of Ed25519. Its signatures are deterministic, so every provider writes the same code. */
export interface Ed25519 {
  keyPair(seed: Uint8Array): KeyPair;
  verify(publicKey: Uint8Array, message: string, signature: Uint8Array): boolean;
}
