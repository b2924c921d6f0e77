export * from './outbox';
export * from './dead-letters';
