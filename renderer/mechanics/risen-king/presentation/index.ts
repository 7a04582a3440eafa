/** He fills his throne, and keeps off the lanes round it. He shrinks as he comes down, and leaves it empty. */
import { landmarks } from '../../../maze/landmarks';
import { middleOf, TILE, type Point } from '../../../maze/maze';
import { tileAt } from '../../../rules/movement';
import type { Active, World } from '../../../rules/world';
import { inTiles, sway, type Frame } from '../../../view/frame';
import { WITCH_FIRE } from '../../../view/warning';
import { KEEPER } from '../../keeper/keeper';
import { showingOfKeeper } from '../../keeper/presentation';
import { between, shareOfStance } from '../../keeper/presentation/bearing';
import type { Bearing } from '../../keeper/presentation/figure';
import { FLAMES } from '../../keeper/presentation/strikes';
import { blocksThatHurt } from '../../keeper/wounds';
import { badgeOf } from '../../rings/presentation/figures';
import { isLastPhase, RISEN_KING, throneOf } from '../risen-king';

const ON_FOOT = 4.4;
const ENTHRONED = 5.6;
const THRONE = { art: 'keepers/throne', size: 5.4 };
/** In tiles: he sits high, so that his hem is clear of the lane below; and how high he flies. */
const SEAT = -0.4;
const FLIGHT = 1.5;

export const RISEN_KING_SHOWING = showingOfKeeper(
  RISEN_KING,
  'hollow-king',
  {
    figure: 'risen-king',
    sizes: [ON_FOOT, ENTHRONED],
    props: [THRONE],
    debris: '#e6bd5c',
    strike: FLAMES,
    bear,
    drawInFront(frame, { world, tuning }, { centre, size, alpha }) {
      const keeper = KEEPER.of(world);
      const pose = { x: centre.x - size / 2, y: centre.y - size / 4, alpha };
      if (isLastPhase(keeper) && keeper.state.stance === 'hunting')
        frame.pen.draw(badgeOf(frame, tuning.links, WITCH_FIRE), pose);
    },
    openings: [],
    hopefulsOf: ({ world, tuning }) => blocksThatHurt(KEEPER.of(world), tuning.links),
    excuseOf: ({ world, tuning: { links } }) =>
      KEEPER.of(world).state.phase === 0 ? ['excuse.throne'] : ['excuse.chain', { links }],
    voice: 'deep',
    sounds: { strikes: 'king-strikes', travels: 'king-flies' },
    lessons: [
      ['kingThrone', 0],
      ['kingAfoot', 1],
      ['kingChain', 2],
    ],
    epilogue: 'results.sunrise',
  },
  {
    // His procession gives way to a toccata as he comes down.
    tuneOf: ({ world }) => (KEEPER.of(world).state.phase === 0 ? 'hollow-king' : 'hallows'),
    drawBeneath({ pen, textures }, { world }) {
      for (const at of seatsIn(world)) pen.draw(textures.drawing(THRONE, THRONE.size), at);
    },
    giantOf({ world }) {
      const { body } = KEEPER.of(world).state;
      const { x, y } = inTiles(body);
      return isOnThrone(world, body)
        ? [{ x, y, radius: 0.6 * ENTHRONED }]
        : [{ x, y: y - ON_FOOT / 3, radius: ON_FOOT / 2 }];
    },
  },
);

function seatsIn({ board: { maze } }: World): Point[] {
  return landmarks(maze, TILE.king).map((tile) => middleOf(maze, tile));
}

function isOnThrone(world: World, at: Point): boolean {
  return throneOf(world)?.tiles.includes(tileAt(world.board.maze, at)) ?? false;
}

function bear(frame: Frame, { world }: Active, usual: Bearing): Partial<Bearing> {
  const keeper = KEEPER.of(world);
  const { stance, body, from, to } = keeper.state;
  const share = stance === 'travelling' ? shareOfStance(frame, keeper) : 0;
  const [first, last] = stance === 'travelling' ? [from, to] : [body, body];
  const seated =
    (1 - share) * Number(isOnThrone(world, first)) + share * Number(isOnThrone(world, last));
  if (seated === 0 && stance !== 'travelling') return {};

  const throned = { x: usual.centre.x, y: usual.at.y + SEAT + 0.1 * sway(frame, 0.5) };
  const { x, y } = between(usual.centre, throned, seated);
  const scale = (usual.scaleX * (ON_FOOT + (ENTHRONED - ON_FOOT) * seated)) / ENTHRONED;
  return {
    centre: { x, y: y - 4 * FLIGHT * share * (1 - share) },
    size: ENTHRONED,
    scaleX: scale,
    scaleY: scale,
    isScenery: true,
  };
}
