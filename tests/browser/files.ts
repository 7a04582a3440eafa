import { gameCode } from './game-code';

/** The bot's game, as a file that someone has signed. */
export function friendsReplay(name, setup, ticks) {
  const { formatReplay, recordBot, withLabel } = gameCode;
  const bytes = withLabel(formatReplay(recordBot(setup, ticks).recording), { name });
  return new TextDecoder().decode(bytes);
}

export function hmaze(name, tiles, heights?) {
  return JSON.stringify({ format: 'hallowmaze/maze', version: 1, name, tiles, heights });
}

const object = (name, x, y) => ({ name, x: x * 16, y: y * 16, width: 16, height: 16 });

export const TILED_MAP = JSON.stringify({
  orientation: 'orthogonal',
  width: 7,
  height: 5,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [],
  layers: [
    {
      type: 'tilelayer',
      name: 'walls',
      width: 7,
      height: 5,
      data: [...('1111111' + '1000001' + '1011101' + '1000001' + '1111111')].map(Number),
    },
    {
      type: 'objectgroup',
      name: 'things',
      objects: [object('player', 1, 1), object('dot', 3, 1), object('thing', 3, 3)],
    },
  ],
});
