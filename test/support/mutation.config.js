import { defineConfig } from 'vitest/config';

// Every mutant of the core counts, against its quick tests alone. They need no build.
export default defineConfig({
  test: {
    include: ['test/core/**/*.test.js'],
    exclude: ['test/core/{fairness,laws}.test.js'],
    isolate: false,
  },
});
