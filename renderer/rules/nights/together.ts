/** For a party: the maze is laid once for each hero, a caught one can be rescued, and frights are short. */
import { awaitsRescue, boxesOverlap } from '../collisions';
import { award } from '../score';
import { percentOf } from '../units';
import type { Hero } from '../world';
import { servingsToCome, sweetsPerServing } from './gate';
import { restock } from './restock';
import type { Nights } from './state';
import { befriend, lineOf } from './wisps/lines';

/** Tells the core, whenever the tuning is new. */
export function allowRescues(game: Nights): void {
  game.rescueTicks = game.tuning.together?.rescueTicks ?? 0;
}

/** After everyone has moved. */
export function playTogether(game: Nights): void {
  const { together } = game.tuning;
  if (!together) return;
  for (const partner of game.heroes.filter((hero) => awaitsRescue(game, hero))) {
    const rescuer = game.heroes.find(
      (hero) => hero.caughtAt === null && boxesOverlap(game.board.maze, hero, partner),
    );
    if (rescuer) rescue(game, rescuer, partner);
  }
  if (game.events.some(({ type }) => type === 'pumpkin-eaten')) {
    const percent = together.frightPercents[game.heroes.length - 2]!;
    game.frightEndsAt = game.clock + 1 + percentOf(game.tuning.frightTicks, percent);
  }
  const eaten = game.sweetsAtStart - game.sweetsLeft;
  if (servingsToCome(game) > 0 && eaten >= sweetsPerServing(game)) serveAgain(game);
}

/** The line that was waiting goes on behind the rescuer. */
function rescue(game: Nights, rescuer: Hero, partner: Hero): void {
  const { rescuedSafeTicks, rescuePoints, mostRescuesPaid } = game.tuning.together!;
  const points = mostRescuesPaid === null || game.rescues++ < mostRescuesPaid ? rescuePoints : 0;
  partner.caughtAt = null;
  partner.safeUntil = game.clock + rescuedSafeTicks;
  award(game, rescuer, points);
  const at = { x: partner.x, y: partner.y };
  game.events.push({
    type: 'partner-rescued',
    seat: rescuer.seat,
    partner: partner.seat,
    at,
    points,
  });
  if (game.wisps.length === 0) return;
  for (const member of lineOf(game, 'hero', partner.seat).members.splice(0))
    befriend(game, rescuer, member, 'wisp-regained');
}

function serveAgain(game: Nights): void {
  restock(game);
  game.sweetsAtStart = game.sweetsLeft;
  game.servings++;
  game.events.push({ type: 'maze-restocked' });
}
