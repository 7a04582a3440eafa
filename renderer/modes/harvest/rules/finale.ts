/** The last beacon only smoulders. Heroes feed it embers, while wave after wave comes to smother it. */
import { pick } from '../../../maze/random';
import { sendHome } from '../../../rules/crypt';
import { relight } from './light';
import { groundAround, heroWithin } from './parcels';
import { warnOfRaid } from './raids';
import type { Harvest } from './state';

export const FULL_BLAZE = 100;

export function beginFinale(game: Harvest): void {
  game.finale = { blaze: 0, embers: [], nextWaveAt: game.clock };
  game.events.push({ type: 'finale-began', tile: game.lit.at(-1)! });
}

export function advanceFinale(game: Harvest): void {
  const { finale, clock } = game;
  if (!finale) return;
  const rules = game.tuning.finale!;
  const beacon = game.lit.at(-1)!;
  if (clock >= finale.nextWaveAt) {
    finale.nextWaveAt = clock + rules.waveTicks;
    warnOfRaid(game, [beacon], rules.raiders, rules.warningTicks);
  }

  const taken = finale.embers.find((tile) => heroWithin(game, tile, rules.emberReach));
  if (taken !== undefined) {
    finale.blaze = Math.min(FULL_BLAZE, finale.blaze + rules.emberPercent);
    finale.embers = finale.embers.filter((tile) => tile !== taken);
    game.events.push({ type: 'ember-gathered', tile: taken });
  }
  if (finale.blaze === FULL_BLAZE) return catchFire(game);
  if (finale.embers.length >= rules.embers) return;
  const spots = groundAround(game.land.maze, beacon, rules.emberRadius).filter(
    (tile) => !finale.embers.includes(tile) && !heroWithin(game, tile, rules.emberGap),
  );
  if (spots.length > 0) finale.embers.push(pick(game.random, spots));
}

function catchFire(game: Harvest): void {
  game.finale = game.raid = null;
  relight(game);
  for (const ghost of game.ghosts) if (ghost.state === 'roaming') sendHome(game, ghost);
  game.events.push({ type: 'blaze-caught', tile: game.lit.at(-1)! });
}
