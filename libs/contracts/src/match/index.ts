export * from './images';
export * from './matches';
export * from './publishing';
export * from './sales';
export * from './show-setup';
export * from './shows';
export * from './teams';
export * from './tournaments';
