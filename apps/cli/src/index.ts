export * from './box/start-box';
export * from './installation/apps';
export * from './installation/installation';
export * from './installation/schemas';
export * from './installation/sites';
