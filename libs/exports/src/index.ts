export * from './background-exports';
export * from './exporter';
export * from './exports';
export * from './show-table';
