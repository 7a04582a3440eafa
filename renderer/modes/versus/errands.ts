/** What a stand-in ghost may do besides chasing, where there is ground: blow out candles, and cut a ring. */
import type { Tile } from '../../maze/maze';
import { candled } from '../../mechanics/turf/candles';
import { TURF } from '../../mechanics/turf/turf';
import { tilesUnder } from '../../mechanics/rings/paths';
import { lapUnderWay } from '../../mechanics/rings/under-way';
import { RINGS } from '../../mechanics/rings/rings';
import { chasersOf, type Chaser } from '../../mechanics/tag/state';
import { isDangerous } from '../../rules/collisions';
import { tileAhead } from '../../rules/movement';
import { squaredDistance } from '../../rules/targets';
import type { Tenths } from '../../rules/units';
import type { World } from '../../rules/world';
import { distancesTo } from './distances';

/** Whether to go for a candle. Both ways are in tiles; `isFirst` if no rival is nearer to its block. */
export type Choice = (ways: { toCandle: number; toHero: number; isFirst: boolean }) => boolean;

/** A candle is sure and the hero runs away, so it goes twice as far for one. */
export const WEIGHS_UP: Choice = ({ toCandle, toHero, isFirst }) =>
  isFirst && toCandle <= 2 * toHero;

/** A ghost that is farther from the hero than this is not about to cut anything. */
const CUTS_WITHIN: Tenths = 80;

/** The nearest that it chooses to go for. */
export function candleFor(
  game: World,
  ghost: Chaser,
  hero: Tile,
  choose: Choice,
): Tile | undefined {
  const turf = TURF.in(game);
  if (!turf) return undefined;
  const wayTo = (tile: Tile, who: Chaser): number =>
    distancesTo(game.board, tile)[tileAhead(game.board.maze, who)]!;
  const toHero = wayTo(hero, ghost);
  return candled(turf)
    .filter(({ seat }) => seat !== ghost.seat)
    .flatMap(({ seat, candles }) => {
      const nearest = (who: Chaser): number => Math.min(...candles.map((it) => wayTo(it, who)));
      const toCandle = nearest(ghost);
      const isFirst = chasersOf(game).every(
        (other) => other.seat === seat || !isDangerous(other) || nearest(other) >= toCandle,
      );
      return choose({ toCandle, toHero, isFirst }) ? candles : [];
    })
    .sort((a, b) => wayTo(a, ghost) - wayTo(b, ghost))[0];
}

/** It goes by the gauge, as a person would. */
export function lineToCut(game: World, ghost: Chaser): Tile[] {
  const [rings, hero] = [RINGS.in(game), game.heroes[0]!];
  if (!rings || squaredDistance(ghost, hero) > CUTS_WITHIN ** 2) return [];
  return lapUnderWay(rings, hero.seat)?.short === 0
    ? tilesUnder(rings, rings.state.paths[hero.seat]!)
    : [];
}
