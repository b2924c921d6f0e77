export * from './inbox';
export * from './sms';
