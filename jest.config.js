// A zone far from UTC, for the tests and all that they start.
process.env.TZ = 'America/Anchorage';

/** @type {import('jest').Config} */
export default {
  roots: ['__tests__'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    [String.raw`\.ts$`]: ['./__tests__/support/transform.js', { loader: 'ts', target: 'node20.18', sourcemap: true }],
  },
  moduleNameMapper: { [String.raw`^(\.{1,2}/.*)\.js$`]: '$1' },
  testEnvironment: './__tests__/support/environment.js',
  globalSetup: './__tests__/support/fresh-bundle.js',
  // A snapshot is written only with --updateSnapshot.
  ci: true,
  setupFilesAfterEnv: ['./__tests__/support/setup.ts'],
  maxWorkers: '100%',
  // The time that it takes to start git grows with the worker's memory, so a grown worker is replaced.
  workerIdleMemoryLimit: '80MB',
  testTimeout: 120_000,
};
