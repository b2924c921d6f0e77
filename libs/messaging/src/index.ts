export * from './brokers/broker';
export * from './inbox/delivery';
export * from './inbox/inbox';
export * from './inbox/on';
export * from './inbox/parked-messages';
export * from './inbox/sweep';
export * from './messaging';
export * from './outbox/outbox';
