import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{renderer,electron,cli,scripts,tests}/**/*.test.ts'],
    testTimeout: 120_000,
  },
});
