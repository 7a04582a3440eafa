import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{renderer,electron,cli,build,scripts,tests}/**/*.test.ts'],
    // The default leaves a processor idle, which on a machine with two is half of it.
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
});
