export * from './watching';
