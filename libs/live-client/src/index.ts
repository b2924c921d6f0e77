export * from './connection';
export * from './live-client';
export * from './protocol';
export * from './transports';
