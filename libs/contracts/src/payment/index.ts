export * from './payments';
export * from './refunds';
