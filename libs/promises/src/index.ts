export * from './audit';
export type { FactSource } from './facts';
export * from './findings';
