export * from './shows';
