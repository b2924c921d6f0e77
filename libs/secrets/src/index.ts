export * from './ids';
export * from './keyring';
export * from './tokens';
