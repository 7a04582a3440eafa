import { readFileSync } from 'node:fs';
import type * as LanguageService from '@actions/languageservice';
import { runnerImport } from 'vite';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { expect, test } from 'vitest';

const WORKFLOW = '.github/workflows/installers.yml';

// GitHub's own linter. It is published for bundlers: Node refuses the way that it imports JSON.
const { module: linter } = await runnerImport<typeof LanguageService>('@actions/languageservice', {
  logLevel: 'error',
  resolve: { noExternal: [/^@actions\//] },
});

test("GitHub's linter finds nothing wrong with the workflow", async () => {
  const text = readFileSync(WORKFLOW, 'utf8');
  const problems = await linter.validate(
    TextDocument.create(`file:///${WORKFLOW}`, 'yaml', 1, text),
  );
  expect(problems.map(({ message }) => message)).toEqual([]);
});
