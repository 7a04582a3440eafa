/** Kinds of tile that the game does not have, for tests to add to its table with `vi.mock`. */
const trial = (mark, word, traits) => ({
  mark,
  word,
  since: 2,
  footing: 'ground',
  lay: { standIn: ' ', dropped: 'problem.droppedLadders' },
  tiled: { rank: 5, words: '' },
  ...traits,
});

export const withTrialTiles = ({ TILE_KINDS }) => ({
  TILE_KINDS: {
    ...TILE_KINDS,
    streamUp: trial('^', 'stream-up', { stream: 0 }),
    streamLeft: trial('<', 'stream-left', { stream: 1 }),
    streamDown: trial('v', 'stream-down', { stream: 2 }),
    streamRight: trial('>', 'stream-right', { stream: 3 }),
    passage1: trial('1', 'passage-1', { isPassage: true, tiled: { rank: 5, words: 'portal' } }),
    passage2: trial('2', 'passage-2', { isPassage: true, since: 3 }),
  },
});
