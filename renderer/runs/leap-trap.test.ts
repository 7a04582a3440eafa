import { expect, test } from 'vitest';
import { mazeOf } from '../../tests/support/games';
import { recordBot } from '../../tests/support/recordings';
import { formatReplay, parseReplay } from './replay-file';
import { verify } from './verify';

test('a game in a maze with a leap trap, which releases have allowed, is still exact', () => {
  const { recording } = recordBot({ mode: 'rooftops', maze: mazeOf('#..P_> #') }, 200);
  expect(verify(parseReplay(formatReplay(recording))).isExact).toBe(true);
});
