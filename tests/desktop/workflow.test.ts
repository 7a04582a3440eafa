import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type * as LanguageService from '@actions/languageservice';
import { runnerImport } from 'vite';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { expect, test } from 'vitest';

const WORKFLOW = readFileSync('.github/workflows/installers.yml', 'utf8');

// GitHub's own linter. It is published for bundlers: Node refuses the way that it imports JSON.
const { module: linter } = await runnerImport<typeof LanguageService>('@actions/languageservice', {
  logLevel: 'error',
  resolve: { noExternal: [/^@actions\//] },
});

async function problemsIn(text: string): Promise<unknown[]> {
  // The linter remembers each document by its address.
  const document = TextDocument.create(
    `file:///.github/workflows/${randomUUID()}.yml`,
    'yaml',
    1,
    text,
  );
  return (await linter.validate(document)).map(({ message }) => message);
}

test("GitHub's linter finds nothing wrong with the workflow", async () => {
  expect(await problemsIn(WORKFLOW)).toEqual([]);
});

test.each([
  ['runs-on:', 'run-on:'],
  ['matrix.os', 'matrix.system'],
  ['needs: [checks', 'needs: [cheques'],
])('it would notice "%s" misspelt', async (right, wrong) => {
  expect(await problemsIn(WORKFLOW.replace(right, wrong))).not.toEqual([]);
});
