/** A kind of tile that the game does not have, for tests to add to its table with `vi.mock`. */
export const withTrialTiles = ({ TILE_KINDS }) => ({
  TILE_KINDS: {
    ...TILE_KINDS,
    mirror: {
      mark: '9',
      word: 'mirror',
      since: 4,
      footing: 'ground',
      isPassage: true,
      lay: { standIn: ' ', dropped: 'problem.droppedPassages' },
      tiled: { rank: 5, words: 'portal' },
    },
  },
});
