import type { FullResult, Reporter, TestCase, TestResult } from '@playwright/test/reporter';

/** Marks tests that need Electron's runtime, which a machine that has all else may not get. */
export const NEEDS_ELECTRON = '@electron';

/** Playwright counts skipped tests but does not say why they were skipped, or let a skip fail. */
export default class SkipReporter implements Reporter {
  readonly #skipsFail: boolean;
  readonly #reasons = new Set<string>();
  #skippedBrowserTest = false;

  constructor({ skipsFail }: { skipsFail: boolean }) {
    this.#skipsFail = skipsFail;
  }

  onTestEnd(test: TestCase, result: TestResult): void {
    if (result.status !== 'skipped') return;
    const skip = result.annotations.find(({ type }) => type === 'skip');
    this.#reasons.add(skip?.description ?? test.title);
    if (!test.tags.includes(NEEDS_ELECTRON)) this.#skippedBrowserTest = true;
  }

  async onEnd({ status }: FullResult): Promise<Pick<FullResult, 'status'>> {
    for (const reason of this.#reasons) console.log(`Skipped: ${reason}`);
    if (!this.#skipsFail || !this.#skippedBrowserTest) return { status };
    console.log('HALLOWMAZE_NO_SKIPS is set, so a skipped browser test fails the run.');
    return { status: 'failed' };
  }
}
