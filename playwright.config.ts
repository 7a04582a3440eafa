import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests',
  testMatch: '*.spec.ts',
  // The game runs in real time and is drawn by the processor: two at once starve each other.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: [
    ['list'],
    ['./scripts/skip-reporter.ts', { skipsFail: Boolean(process.env.HALLOWMAZE_NO_SKIPS) }],
  ],
  use: { viewport: { width: 1280, height: 720 }, screenshot: 'only-on-failure' },
});
