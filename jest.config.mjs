// These ship only as ES modules, which jest cannot load on Node 20 until swc has turned them into CommonJS.
const esModules = ['@noble', 'content-disposition', 'flatbush', 'flatqueue'];

const shared = {
  testEnvironment: 'node',
  transform: { '\\.[jt]s$': '@swc/jest', '\\.lua$': '<rootDir>/scripts/text-transform.cjs' },
  transformIgnorePatterns: [`/node_modules/\\.pnpm/(?!${esModules.join('|')})`],
  modulePathIgnorePatterns: ['/dist/', '<rootDir>/\\.cache/', '<rootDir>/data/'],
};

export default {
  testTimeout: 60_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '1GB',
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['<rootDir>/{apps,libs}/*/src/**/*.spec.ts'],
      testPathIgnorePatterns: ['/apps/e2e/'],
    },
    {
      ...shared,
      displayName: 'e2e',
      testMatch: ['<rootDir>/apps/e2e/src/**/*.spec.ts'],
      globalSetup: '<rootDir>/apps/e2e/src/support/start-servers.ts',
      globalTeardown: '<rootDir>/apps/e2e/src/support/stop-servers.ts',
    },
  ],
};
