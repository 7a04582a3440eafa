/** Corn and darkness hide a hero. The ghosts then go to where they last saw one. */
import { TILE } from '../../../maze/maze';
import { isDangerous } from '../../collisions';
import { MAX_PLAYERS, type Seat } from '../../command';
import { tileAt } from '../../movement';
import { isChaseWave, nearestHero, squaredDistance } from '../../targets';
import type { Tenths } from '../../units';
import type { Hero } from '../../world';
import { landmarksOf } from '../landmarks';
import type { Nights } from '../state';
import { lengthOfLine } from '../wisps/lines';

export function forgetSightings(game: Nights): void {
  const { places, darkness } = game.tuning;
  const hasCover = places && (darkness || landmarksOf(game.board.maze).kinds.has(TILE.corn));
  game.sightings = Array.from({ length: hasCover ? MAX_PLAYERS : 0 }, (_, seat) => {
    const { x, y } = game.heroes.find((hero) => hero.seat === seat) ?? game.heroes[0]!;
    return { x, y, at: game.clock, hiddenUntil: 0 };
  });
}

/** In the dark, the line is a hero's light, and so is also what gives the hero away. */
export function lightOf(game: Nights, seat: Seat): Tenths {
  const { darkness } = game.tuning;
  return darkness ? darkness.light + darkness.lightPerWisp * lengthOfLine(game, seat) : Infinity;
}

export function isHidden({ sightings, clock }: Nights, seat: Seat): boolean {
  return clock < (sightings[seat]?.hiddenUntil ?? 0);
}

/** Before the ghosts move. */
export function lookForHeroes(game: Nights): void {
  if (game.sightings.length === 0) return;
  for (const hero of game.heroes) lookFor(game, hero);
  for (const ghost of game.ghosts) {
    const prey = isChaseWave(game) ? nearestHero(game, ghost) : null;
    const lastSeen = prey && isHidden(game, prey.seat) && game.sightings[prey.seat]!;
    ghost.orders = lastSeen ? { type: 'go', to: { x: lastSeen.x, y: lastSeen.y } } : null;
  }
}

function lookFor(game: Nights, hero: Hero): void {
  const {
    clock,
    tuning,
    board: { maze },
  } = game;
  const { lingerTicks, hideTicks } = tuning.places!;
  const { seat, x, y } = hero;
  const sighting = game.sightings[seat]!;
  const light = lightOf(game, seat);
  const isInCorn = maze.tiles[tileAt(maze, hero)] === TILE.corn;
  const isUnlit =
    light < Infinity &&
    !game.ghosts.some((it) => isDangerous(it) && squaredDistance(it, hero) <= light ** 2);

  if (isInCorn && !isHidden(game, seat)) game.events.push({ type: 'hero-hid', seat, at: { x, y } });
  if (isInCorn) sighting.hiddenUntil = clock + lingerTicks;
  else if (isUnlit) sighting.hiddenUntil = Math.max(sighting.hiddenUntil, clock + 1);

  // Nowhere is safe for long: in the corn it is the crows that tell.
  const isGivenAway = clock - sighting.at >= hideTicks;
  if (isGivenAway && isInCorn) game.events.push({ type: 'hero-given-away', seat, at: { x, y } });
  if (isGivenAway || !isHidden(game, seat)) Object.assign(sighting, { x, y, at: clock });
}
