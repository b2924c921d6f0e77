export * from './admission';
export * from './availability';
export * from './facts';
export * from './holds';
export * from './inventory';
export * from './lines';
export * from './scans';
export * from './tickets';
