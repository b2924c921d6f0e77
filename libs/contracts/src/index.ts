export * from './event';
export * from './fields';
export * from './json-schema';
export * from './page';
export * from './parse';
export * from './refusal';
export * from './route';
export * from './words';
