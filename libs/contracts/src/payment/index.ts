export * from './payments';
export * from './refunds';
export * from './records';
export * from './ledger';
