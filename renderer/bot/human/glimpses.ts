/** What a pilot has seen of the things that move: only those nearby, and a moment ago. */
import type { Direction } from '../../maze/direction';
import type { Tile } from '../../maze/maze';
import { frightTicksLeft } from '../../rules/fright';
import { tileAhead, tileBehind } from '../../rules/movement';
import { tilesMarked } from '../../rules/nights/pounce';
import type { Nights } from '../../rules/nights/state';
import { squaredDistance } from '../../rules/targets';
import { FRIGHT_WARNING_TICKS } from '../../rules/tuning';
import type { Actor, Hero, World } from '../../rules/world';
import type { Skill } from './skills';

export interface Glimpse {
  threats: { behind: Tile; ahead: Tile; dir: Direction }[];
  prey: { tile: Tile; hasWisps: boolean }[];
  /** Where the king's fire is, or where that or the hunter has been marked to fall. */
  fire: readonly Tile[];
}

export const NOTHING_SEEN: Glimpse = { threats: [], prey: [], fire: [] };

/** A blinking ghost is worth chasing until this much of its warning is left. */
const LAST_CHANCE_TICKS = FRIGHT_WARNING_TICKS / 2;

/** A game on another engine has none of these. */
type Watched = World & Partial<Pick<Nights, 'hunter' | 'king' | 'lines'>>;

export function glimpse(game: Watched, hero: Hero, { sight }: Skill): Glimpse {
  const {
    board: { maze },
    hunter,
    king,
    lines = [],
  } = game;
  const isInSight = (actor: Actor): boolean => squaredDistance(actor, hero) <= sight ** 2;
  const seen: Glimpse = {
    threats: [],
    prey: [],
    fire: king?.fires.flatMap(({ tiles }) => tiles) ?? tilesMarked(game),
  };
  const fear = (actor: Actor): unknown =>
    seen.threats.push({
      behind: tileBehind(maze, actor),
      ahead: tileAhead(maze, actor),
      dir: actor.dir,
    });
  const isFrightFresh = frightTicksLeft(game) > LAST_CHANCE_TICKS;

  for (const ghost of game.ghosts) {
    const isOut = ghost.state === 'roaming' || ghost.state === 'leaving';
    if (!isOut || !isInSight(ghost)) continue;
    if (!ghost.frightened || !isFrightFresh) fear(ghost);
    else {
      const hasWisps = lines.some(({ leader, id }) => leader === 'ghost' && id === ghost.index);
      seen.prey.push({ tile: tileAhead(maze, ghost), hasWisps });
    }
  }
  if (hunter && hunter.state !== 'fleeing' && hunter.state !== 'springing' && isInSight(hunter))
    fear(hunter);
  return seen;
}
