export * from './use-live';
export * from './words';
