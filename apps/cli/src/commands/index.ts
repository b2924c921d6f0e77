// A command's file holds only its declaration, and loads the work with import(), so that no command pays for another.
export * from './audit';
export * from './demo';
export * from './openapi';
export * from './serve';
export * from './topics';
