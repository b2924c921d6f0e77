export * from './facts';
export * from './order-events';
export * from './orders';
export * from './refund-requests';
export * from './resending';
