export * from './openapi';
export * from './routes';
