/** Now and then a ghost is sent to sit on an extractor, which stops until a hero comes. */
import { pick } from '../../../maze/random';
import { sendHome } from '../../../rules/crypt';
import { centreOf, putOn, stop } from '../../../rules/movement';
import { award } from '../../../rules/score';
import { squaredDistance } from '../../../rules/targets';
import type { Ghost, Hero } from '../../../rules/world';
import { isExtractor } from './extractors';
import { heroWithin, isWithin } from './parcels';
import type { Building, Harvest } from './state';

export function hauntedExtractors(game: Harvest): Building[] {
  return game.buildings.filter(({ hauntedBy }) => hauntedBy !== null);
}

/** It leaves alone an extractor that stands in the light. */
export function isHauntable(game: Harvest, building: Building): boolean {
  return isExtractor(building) && building.hauntedBy === null && game.dread[building.tile] === 0;
}

export function sendHaunterIfDue(game: Harvest): void {
  const { clock, tuning, agendas } = game;
  if (clock < game.nextHauntAt) return;
  game.nextHauntAt = clock + tuning.hauntEveryTicks;

  const questing = agendas.filter(({ mood }) => mood === 'questing');
  if (questing.length + hauntedExtractors(game).length >= tuning.mostHaunts) return;
  const prizes = game.buildings.filter((building) => isHauntable(game, building));
  const idle = game.ghosts.filter(
    ({ state, seat, index }) =>
      state === 'roaming' && seat === null && agendas[index]!.mood === 'strolling',
  );
  if (prizes.length === 0 || idle.length === 0) return;

  const { tile } = pick(game.random, prizes);
  const centre = centreOf(game.land.maze, tile);
  const nearest = idle.reduce((a, b) =>
    squaredDistance(b, centre) < squaredDistance(a, centre) ? b : a,
  );
  agendas[nearest.index] = { mood: 'questing', tile, until: clock + tuning.questTicks };
}

/** Settles a questing ghost that has arrived. It may take two steps a tick, so one off will do. */
export function hauntIfThere(game: Harvest, ghost: Ghost): void {
  const agenda = game.agendas[ghost.index]!;
  const { tile } = agenda;
  const centre = centreOf(game.land.maze, tile);
  if (!isWithin(ghost, centre, 1)) return;
  game.agendas[ghost.index] = { mood: 'strolling', tile, until: game.clock };

  const building = game.sites.get(tile);
  if (!building || !isHauntable(game, building) || heroWithin(game, tile, game.tuning.reach))
    return;
  haunt(game, ghost, building);
}

export function haunt(game: Harvest, ghost: Ghost, building: Building): void {
  const { tile } = building;
  stop(ghost);
  putOn(ghost, game.land.maze, tile);
  ghost.state = 'perched';
  building.hauntedBy = ghost.index;
  game.events.push({ type: 'haunt-began', tile, ghost: ghost.index });
}

/** A fright ends the haunts around a hero. Ghosts sitting farther off take no notice of it. */
export function scareHaunters(game: Harvest): void {
  for (const building of hauntedExtractors(game)) {
    const ghost = game.ghosts[building.hauntedBy!]!;
    const hero = ghost.frightened && heroWithin(game, building.tile, game.tuning.scareRange);
    ghost.frightened = false;
    if (hero) driveOff(game, hero, building);
  }
}

export function driveOff(game: Harvest, hero: Hero, building: Building): void {
  const { tile, hauntedBy: ghost } = building;
  if (ghost === null) return;
  const points = game.tuning.points.haunt;
  building.hauntedBy = null;
  game.tally.hauntsEnded++;
  award(game, hero, points);
  game.events.push({ type: 'haunt-ended', seat: hero.seat, tile, ghost, points });
  sendHome(game, game.ghosts[ghost]!);
}
