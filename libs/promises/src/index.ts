export * from './audit';
export * from './facts';
export * from './findings';
