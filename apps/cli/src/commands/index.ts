// A command's file holds only its declaration, and loads the work with import(), so that no command pays for another.
export * from './audit';
export * from './backup';
export * from './check';
export * from './configuration';
export * from './demo';
export * from './doctor';
export * from './keys';
export * from './migrate';
export * from './openapi';
export * from './sandbox';
export * from './serve';
export * from './staff';
export * from './topics';
export * from './up';
export * from './reconcile';
