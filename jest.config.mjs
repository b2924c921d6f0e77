// These ship only as ES modules, which jest cannot load on Node 20 until swc has turned them into CommonJS.
const esModules = ['@noble', 'content-disposition', 'flatbush', 'flatqueue', 'image-dimensions'];

const shared = {
  testEnvironment: 'node',
  transform: { '\\.[jt]s$': '@swc/jest', '\\.lua$': '<rootDir>/scripts/text-transform.cjs' },
  transformIgnorePatterns: [`/node_modules/\\.pnpm/(?!${esModules.join('|')})`],
  modulePathIgnorePatterns: ['/dist/', '<rootDir>/\\.cache/', '<rootDir>/data/'],
};

const e2e = { ...shared, globalTeardown: '<rootDir>/apps/e2e/src/support/stop-servers.ts' };

export default {
  testTimeout: 120_000,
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
      ...e2e,
      displayName: 'e2e',
      testMatch: ['<rootDir>/apps/e2e/src/**/*.spec.ts'],
      testPathIgnorePatterns: ['\\.rocketmq\\.spec\\.ts$'],
      globalSetup: '<rootDir>/apps/e2e/src/support/start-servers.ts',
    },
    // Messages and purchases again, on a real RocketMQ. `--selectProjects e2e` leaves these out.
    {
      ...e2e,
      displayName: 'rocketmq',
      testMatch: [
        '<rootDir>/apps/e2e/src/{messaging,purchase}/*.spec.ts',
        '<rootDir>/apps/e2e/src/**/*.rocketmq.spec.ts',
      ],
      // What these prove is decided in MySQL, before any message.
      testPathIgnorePatterns: ['/purchase/(holds|protections)\\.spec\\.ts$'],
      globals: { TEST_ON_ROCKETMQ: true },
      globalSetup: '<rootDir>/apps/e2e/src/support/start-servers-with-rocketmq.ts',
    },
  ],
};
