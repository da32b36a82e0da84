import { defineConfig } from 'vitest/config';

// Mutants of the core face its own tests alone, and need no build.
export default defineConfig({
  test: {
    include: ['test/core/**/*.test.js'],
    setupFiles: ['test/support/seed-properties.js'],
    testTimeout: 60_000,
  },
});
