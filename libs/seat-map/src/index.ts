export * from './availability';
export * from './describe-seat';
export * from './layout';
