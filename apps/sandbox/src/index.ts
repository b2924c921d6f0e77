export { SandboxClient } from './control/sandbox-client';
export { generateSandboxKeys, sandboxSettings, type SandboxKeys, type SandboxSettings } from './keys';
export type { Ledger, Trade } from './money/books';
export type { StatementRow } from './money/statements';
export { startSandbox } from './start-sandbox';
export { wechatStatementLines } from './wechat-pay/wechat-statement';
