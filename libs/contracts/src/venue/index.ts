export * from './layouts';
export * from './plans';
export * from './venues';
