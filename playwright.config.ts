import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests',
  testMatch: '*.spec.ts',
  grepInvert: process.env.HALLOWMAZE_SOAK_MINUTES ? undefined : /@soak/,
  fullyParallel: true,
  // The game's clock is the test's (tests/browser/clock.ts), so sharing a processor changes no result.
  workers: '100%',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: [
    ['list'],
    ['./scripts/skip-reporter.ts', { skipsFail: Boolean(process.env.HALLOWMAZE_NO_SKIPS) }],
  ],
  use: { viewport: { width: 1280, height: 720 }, screenshot: 'only-on-failure' },
});
