export * from './facts';
export * from './ledger';
export * from './payments';
export * from './records';
export * from './refunds';
export * from './exports';
