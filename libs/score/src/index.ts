export * from './events-between';
export * from './model';
export * from './statistics';
