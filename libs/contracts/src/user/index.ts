export * from './attendees';
export * from './policy';
export * from './settings';
export * from './sign-in';
