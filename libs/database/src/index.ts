export * from './data-source';
export * from './database';
export * from './due-pages';
export * from './errors';
export * from './grouper';
export * from './migrations';
export * from './provision';
export * from './sql';
