import { mazeFile } from '../support/games';
import { objectAt, objectLayer, tiledFile, tileLayer } from '../support/maze-files';

/** The same little maze in each format, and some files that are no good. */
export const SAMPLES = {
  'porch.hmaze': mazeFile(['#######', '#P.o#G#', '#######']),
  'porch.lay': '%%%%%%%\n%P.o%1%\n%%%%%%%',
  'porch.tmj': tiledFile([
    tileLayer('1111111\n1...1.1\n1111111'),
    objectLayer([
      objectAt(1, 1, { name: 'player' }),
      objectAt(2, 1, { type: 'dot' }),
      objectAt(3, 1, { class: 'power' }),
      objectAt(5, 1, { name: 'ghost' }),
      objectAt(0, 0, { name: 'lantern' }),
    ]),
  ]),
  'draft.hmaze': mazeFile(['#P#.#']),
  'broken.hmaze': '{"format":',
};
