import { alipayCallbacks } from './alipay/alipay-callbacks';
import { FaultBoard } from './faults';
import { Journal } from './journal';
import type { SandboxKeys } from './keys';
import { Books } from './money/books';
import { Callbacks } from './money/callbacks';
import { Statements } from './money/statements';
import { Signer } from './signer';
import { Phones } from './sms/phones';
import { ServiceAccount } from './wechat-account/service-account';
import { wechatCallbacks } from './wechat-pay/wechat-callbacks';

/** Everything that the stand-ins know. */
export interface World {
  keys: SandboxKeys;
  journal: Journal;
  faults: FaultBoard;
  books: Books;
  callbacks: Callbacks;
  statements: Statements;
  phones: Phones;
  serviceAccount: ServiceAccount;
  alipay: Signer;
  wechat: Signer;
  url(): string;
}

export function createWorld(keys: SandboxKeys, url: () => string, dir?: string): World {
  const journal = new Journal(dir);
  const faults = new FaultBoard(journal);
  const books = new Books(journal);
  const alipay = new Signer(keys.alipay.privateKey, keys.merchant.publicKey);
  const wechat = new Signer(keys.wechatPay.privateKey, keys.merchant.publicKey);
  const protocols = { alipay: alipayCallbacks(alipay, books), wechat: wechatCallbacks(wechat, keys.wechatApiV3Key) };
  return {
    keys,
    journal,
    faults,
    books,
    alipay,
    wechat,
    url,
    callbacks: new Callbacks(journal, books, faults, protocols),
    statements: new Statements(journal, books, faults),
    phones: new Phones(journal),
    serviceAccount: new ServiceAccount(journal),
  };
}
