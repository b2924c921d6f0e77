import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';

/** Master keys by id. To rotate, add one and make it current; the old ones still open what they sealed. */
export interface MasterKeys {
  current: string;
  keys: Record<string, string>;
}

export function generateMasterKeys(): MasterKeys {
  return addMasterKey({ keys: {} });
}

export function addMasterKey({ keys }: Pick<MasterKeys, 'keys'>): MasterKeys {
  let number = Object.keys(keys).length + 1;
  while (`k${number}` in keys) number++;
  return { current: `k${number}`, keys: { ...keys, [`k${number}`]: randomBytes(32).toString('base64') } };
}

const IV_BYTES = 12;
const TAG_BYTES = 16;

export class Keyring {
  readonly currentId: string;
  readonly ids: string[];
  private readonly derived = new Map<string, Buffer>();

  constructor(private readonly master: MasterKeys) {
    this.currentId = master.current;
    this.ids = Object.keys(master.keys);
  }

  /** Each purpose has its own key, so that something signed for one is worthless for another. */
  key(purpose: string, keyId: string = this.currentId): Buffer {
    const name = `${keyId}/${purpose}`;
    let key = this.derived.get(name);
    if (!key) {
      const secret = Buffer.from(this.master.keys[keyId] ?? '', 'base64');
      if (secret.length < 32) throw new Error(`Master key "${keyId}" is missing or shorter than 32 bytes.`);
      key = Buffer.from(hkdfSync('sha256', secret, '', purpose, 32));
      this.derived.set(name, key);
    }
    return key;
  }

  /** 32 hex digits that find a value without revealing it. */
  hash(purpose: string, text: string, keyId?: string): string {
    return createHmac('sha256', this.key(purpose, keyId)).update(text).digest('hex').slice(0, 32);
  }

  /** The hash under every key, to find rows written before a rotation. */
  hashes(purpose: string, text: string): string[] {
    return this.ids.map((keyId) => this.hash(purpose, text, keyId));
  }

  /** Encrypts personal data for storage. */
  seal(text: string): string {
    const iv = randomBytes(IV_BYTES);
    const cipher = createCipheriv('aes-256-gcm', this.key('sealing'), iv);
    const sealed = Buffer.concat([iv, cipher.update(text, 'utf8'), cipher.final(), cipher.getAuthTag()]);
    return `${this.currentId}.${sealed.toString('base64url')}`;
  }

  open(sealed: string): string {
    const [keyId, encoded = ''] = sealed.split('.');
    const bytes = Buffer.from(encoded, 'base64url');
    const decipher = createDecipheriv('aes-256-gcm', this.key('sealing', keyId), bytes.subarray(0, IV_BYTES));
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES)), decipher.final()]).toString();
  }
}
