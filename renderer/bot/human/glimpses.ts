/** What a pilot has seen of the things that move: only those nearby, and a moment ago. */
import type { Direction } from '../../maze/direction';
import type { Tile } from '../../maze/maze';
import { frightTicksLeft } from '../../rules/fright';
import { tileAhead, tileBehind } from '../../rules/movement';
import { squaredDistance } from '../../rules/targets';
import { FRIGHT_WARNING_TICKS } from '../../rules/tuning';
import type { Actor, Hero, World } from '../../rules/world';
import { sightsOf } from '../senses';
import type { Skill } from './skills';

export interface Glimpse {
  threats: { behind: Tile; ahead: Tile; dir: Direction }[];
  prey: { tile: Tile; isLaden: boolean }[];
  /** Tiles that burn, or are marked to be struck. */
  fire: readonly Tile[];
}

export const NOTHING_SEEN: Glimpse = { threats: [], prey: [], fire: [] };

/** A blinking ghost is worth chasing until this much of its warning is left. */
const LAST_CHANCE_TICKS = FRIGHT_WARNING_TICKS / 2;

export function glimpse(game: World, hero: Hero, { sight }: Skill): Glimpse {
  const { maze } = game.board;
  const { marked, threats, laden } = sightsOf(game);
  const isInSight = (actor: Actor): boolean => squaredDistance(actor, hero) <= sight ** 2;
  const seen: Glimpse = { threats: [], prey: [], fire: marked };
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
    else seen.prey.push({ tile: tileAhead(maze, ghost), isLaden: laden.includes(ghost.index) });
  }
  threats.filter(isInSight).forEach(fear);
  return seen;
}
