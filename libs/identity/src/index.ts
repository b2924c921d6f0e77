export * from './document';
export type * from './fault';
export * from './mask';
export * from './name';
export * from './phone';
export * from './consent';
export * from './document-names';
