/** For a hero who is alone, time slows just before a ghost would hit. A near miss is paid. */
import { gridDistance, type Tile } from '../../maze/maze';
import { isOpen, leadsTo } from '../../maze/moves';
import { isDangerous } from '../collisions';
import { tileAhead } from '../movement';
import { award } from '../score';
import type { Tenths } from '../units';
import type { Actor, Ghost, Hero } from '../world';
import type { Nights } from './state';

/** From this far apart, slowed time leaves a person just long enough to turn away. */
const IMMINENT: Tenths = 27;

export function isTimeSlow({ clock, slowUntil }: Nights): boolean {
  return clock < slowUntil;
}

/** As a percentage. */
export function tempoOfHunter(game: Nights): number {
  const { mercy } = game.tuning;
  return mercy?.slowsHunter && isTimeSlow(game) ? mercy.percent : 100;
}

export function showMercy(game: Nights): void {
  const {
    tuning: { mercy },
    clock,
    slowUntil,
    players,
  } = game;
  if (!mercy || (slowUntil > 0 && clock < slowUntil + mercy.restTicks)) return;
  const hero = game.heroes[0]!;
  const ghost = game.ghosts.find((it) => isDangerous(it) && wouldHit(game, hero, it));
  if (!ghost || clock < hero.safeUntil || players.filter(({ role }) => role).length > 1) return;
  game.slowUntil = clock + mercy.slowTicks;
  game.events.push({ type: 'time-slowed', at: { x: ghost.x, y: ghost.y } });
}

/** Whether the two are making for the same tile, other than as hunter and hunted. */
function wouldHit(game: Nights, hero: Hero, ghost: Ghost): boolean {
  if (gridDistance(hero, ghost) > IMMINENT || (hero.effort > 0 && hero.dir === ghost.dir))
    return false;
  const ahead = tilesAhead(game, hero);
  return tilesAhead(game, ghost).some((tile) => ahead.includes(tile));
}

function tilesAhead({ board: { maze, lanes } }: Nights, actor: Actor): Tile[] {
  const next = tileAhead(maze, actor);
  const goesOn = actor.effort > 0 && isOpen(lanes, next, actor.dir);
  return goesOn ? [next, leadsTo(lanes, next, actor.dir)] : [next];
}

export function payNearMisses(game: Nights): void {
  const { nearMiss } = game.tuning;
  if (!nearMiss) return;
  const brushes: Nights['brushes'] = [];
  for (const hero of game.heroes) {
    if (hero.caughtAt !== null || game.clock < hero.safeUntil) continue;
    const { seat, x, y } = hero;
    for (const ghost of game.ghosts) {
      if (!isDangerous(ghost)) continue;
      const wasNear = game.brushes.some((it) => it.seat === seat && it.ghost === ghost.index);
      if (gridDistance(hero, ghost) <= (wasNear ? nearMiss.clearAt : nearMiss.within)) {
        brushes.push({ seat, ghost: ghost.index });
      } else if (wasNear) {
        const points = game.nearMisses++ < nearMiss.mostPaid ? nearMiss.points : 0;
        award(game, hero, points);
        game.events.push({ type: 'near-miss', seat, at: { x, y }, points });
      }
    }
  }
  game.brushes = brushes;
}
