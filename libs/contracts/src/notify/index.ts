export * from './broadcasts';
export * from './dispatches';
export * from './inbox';
export * from './reminders';
export * from './sms';
export * from './templates';
export * from './webhooks';
export * from './accounts';
