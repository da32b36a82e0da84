import { defineConfig } from 'vitest/config';

const project = (name, { exclude = [], ...test }) => ({
  test: {
    name,
    exclude: ['**/node_modules/**', ...exclude],
    setupFiles: ['test/support/seed-properties.js'],
    testTimeout: 60_000,
    ...test,
  },
});

const browser = (name) =>
  project(name, {
    include: ['test/browser/**/*.test.{js,ts}'],
    env: { TEST_BROWSER: name },
    testTimeout: 180_000,
    hookTimeout: 120_000,
  });

export default defineConfig({
  test: {
    globalSetup: ['test/support/build.js'],
    maxWorkers: '100%',
    projects: [
      project('unit', {
        include: ['test/**/*.test.{js,ts}'],
        exclude: ['test/{browser,cli,docs,element,grader,package,release,site}/**'],
        // The sources hold no state, so test files may share one load of them.
        isolate: false,
      }),
      project('built', {
        include: ['test/{cli,element,package}/**/*.test.{js,ts}'],
        exclude: ['test/element/types/**'],
        isolate: false,
      }),
      project('grader', {
        include: ['test/grader/**/*.test.{js,ts}'],
        testTimeout: 180_000,
        hookTimeout: 180_000,
      }),
      project('site', { include: ['test/site/**/*.test.{js,ts}'], isolate: false }),
      browser('chromium'),
      browser('firefox'),
      project('docs', { include: ['test/docs/**/*.test.{js,ts}'], hookTimeout: 300_000 }),
      project('release', {
        include: ['test/{release,element/types}/**/*.test.{js,ts}'],
        hookTimeout: 300_000,
      }),
    ],
  },
});
