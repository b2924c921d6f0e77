export * from './attendees';
export * from './contacts';
export * from './organiser';
export * from './policy';
export * from './settings';
export * from './sign-in';
export * from './staff';
export * from './wechat';
