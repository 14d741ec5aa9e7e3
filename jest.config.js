/** @type {import('jest').Config} */
export default {
  roots: ['__tests__'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { [String.raw`\.ts$`]: './__tests__/support/transform.js' },
  moduleNameMapper: { [String.raw`^(\.{1,2}/.*)\.js$`]: '$1' },
  globalSetup: './__tests__/support/fresh-bundle.js',
  // A snapshot is written only with --updateSnapshot.
  ci: true,
  setupFilesAfterEnv: ['./__tests__/support/setup.ts'],
  // Most tests wait on git and the bundle, so workers help even on two cores.
  maxWorkers: 3,
  testTimeout: 120_000,
};
