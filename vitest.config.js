import { defineConfig } from 'vitest/config';

const project = (name, test) => ({
  test: { name, setupFiles: ['test/support/seed-properties.js'], testTimeout: 60_000, ...test },
});

export default defineConfig({
  test: {
    globalSetup: ['test/support/build.js'],
    maxWorkers: '100%',
    projects: [
      project('unit', {
        include: ['test/**/*.test.{js,ts}'],
        exclude: ['test/{browser,docs,release}/**'],
        // The sources hold no state, so test files may share one load of them.
        isolate: false,
      }),
      project('browser', { include: ['test/browser/**/*.test.{js,ts}'], hookTimeout: 60_000 }),
      project('docs', { include: ['test/docs/**/*.test.{js,ts}'], hookTimeout: 300_000 }),
      project('release', { include: ['test/release/**/*.test.{js,ts}'], hookTimeout: 300_000 }),
    ],
  },
});
