/** Tag: one hero, whoever catches the hero is the hero, and the first to the target wins. */
import { pick } from '../../../maze/random';
import { MAX_PLAYERS, type Commands, type Seat } from '../../../rules/command';
import type { Course, Opening } from '../../../rules/engine';
import { wearOffFright } from '../../../rules/fright';
import { heroAtStart } from '../../../rules/hero';
import { tileAt } from '../../../rules/movement';
import { createNights, restoreNights } from '../../../rules/nights/game';
import { advancePlaces } from '../../../rules/nights/places/places';
import { advancePours } from '../../../rules/nights/wisps/pouring';
import { advanceWisps, dropOrphanedLines, layOutWisps } from '../../../rules/nights/wisps/wisps';
import { layOutFood } from '../../../rules/pickups';
import { awardTo } from '../../../rules/score';
import { beginTick, waitOutFreeze } from '../../../rules/ticking';
import { TICKS_PER_SECOND } from '../../../rules/units';
import { enterPhase, seatsIn } from '../../../rules/world';
import { DASH, dash } from './dash';
import { regrow, sowFirstPumpkin } from './regrowth';
import { addGhost, seatPlayers, swapRoles } from './roles';
import { runAll } from './running';
import { actorOf, isNearFinish, winnerOf } from './standings';
import type { Match, MatchPlan, SavedMatch } from './state';

/** The first hero is drawn by lot, whatever roles the players came with. */
export function startMatch(course: Course<MatchPlan>, opening: Opening): Match {
  const game: Match = Object.assign(createNights(course, opening) as Match, {
    countsLives: false,
    lives: 0,
    taggedAt: 0,
    dashes: Array.from({ length: MAX_PLAYERS }, () => ({ since: 0, until: 0, readyAt: 0 })),
    regrowing: [],
    nextPumpkin: null,
  });
  layOutFood(game);
  layOutWisps(game);
  sowFirstPumpkin(game);
  const seats = seatsIn(game);
  const first = pick(game.random, seats);
  game.heroes = [heroAtStart(game, first)];
  game.players[first]!.role = 'hero';
  for (const seat of seats) if (seat !== first) addGhost(game, seat);
  game.events.push({ type: 'ready' });
  return game;
}

export function restoreMatch(course: Course<MatchPlan>, state: SavedMatch): Match {
  return Object.assign(restoreNights(course, state) as Match, { countsLives: false });
}

export function advanceMatch(game: Match, commands: Commands): void {
  // Who may come and go, and as what, is not as the core has it.
  const steering = commands.map((it) => (it?.join || it?.leave ? undefined : it));
  if (!beginTick(game, steering)) return;
  if (game.phase !== 'cleared') seatPlayers(game, commands);
  if (game.phase === 'playing') play(game, steering);
  else if (waitOutFreeze(game)) enterPhase(game, 'won');
  dropOrphanedLines(game);
}

function play(game: Match, commands: Commands): void {
  const hero = game.heroes[0]!;
  const from = tileAt(game.board.maze, hero);
  const scores = game.players.map(({ score }) => score);
  game.clock++;
  wearOffFright(game);
  for (const ghost of game.ghosts) if (commands[ghost.seat]?.action === DASH) dash(game, ghost);
  runAll(game);
  const { seat, safeUntil } = game.heroes[0]!;
  advancePlaces(game, new Map(seat === hero.seat ? [[hero, from]] : []));
  if (game.wisps.length > 0) advanceWisps(game, game.clock >= safeUntil);
  advancePours(game, false);
  payThieves(game);
  regrow(game);
  if (game.clock % TICKS_PER_SECOND === 0) awardTo(game, seat, game.plan.tag.holdPoints);

  const winner = winnerOf(game);
  if (winner !== null) return finish(game, winner);
  game.players.forEach(({ score }, other) => {
    if (isNearFinish(game, score) && !isNearFinish(game, scores[other]!))
      announce(game, 'finish-neared', other);
  });
}

function payThieves(game: Match): void {
  for (const event of game.events) {
    if (event.type !== 'wisps-stolen') continue;
    const { seat } = game.ghosts[event.ghost]!;
    const points = event.count * game.plan.tag.theftPoints;
    awardTo(game, seat, points);
    game.events.push({ type: 'theft-paid', seat, at: event.at, points });
  }
}

/** The winner takes the bow as the hero, and nothing more is scored. */
function finish(game: Match, winner: Seat): void {
  for (const member of game.pours.splice(0).flatMap(({ members }) => members))
    game.wisps[member]!.state = 'saved';
  const ghost = game.ghosts.find(({ seat }) => seat === winner);
  if (ghost) swapRoles(game, ghost);
  game.heroes[0]!.safeUntil = 0;
  enterPhase(game, 'cleared');
  announce(game, 'match-won', winner);
}

function announce(game: Match, type: 'finish-neared' | 'match-won', seat: Seat): void {
  const actor = actorOf(game, seat);
  if (actor) game.events.push({ type, seat, at: { x: actor.x, y: actor.y } });
}
