/** The core that every mode plays on: heroes, ghosts and what happens when they meet. */
import type { Board } from '../maze/board';
import { createRandom } from '../maze/random';
import type { Build } from './builds';
import { MAX_PLAYERS, type Commands, type Role } from './command';
import { releaseNextGhost } from './crypt';
import { wearOffFright } from './fright';
import { ghostsAtStart, moveGhosts } from './ghost';
import { heroAtStart, moveHeroes } from './hero';
import { emptySchedule } from './moments';
import { newPlayer, returnCaughtHeroes, takeGhost } from './players';
import { STARTING_LIVES } from './tuning';
import { advanceWaves } from './waves';
import { enterPhase, type NightPlan, type World } from './world';

/** Who sits down to play, by seat. */
export interface Party {
  seed: number;
  /** With at least one hero. One lone hero if absent. */
  roles?: readonly (Role | null)[];
  /** For empty seats too, in case someone joins. Plain if absent. */
  builds?: readonly Build[];
}

/** A world with no actors and no food in it yet. */
export function createWorld<P extends NightPlan>(
  plan: P,
  board: Board,
  party: Party,
): World & { plan: P; tuning: P['tuning'] } {
  const { seed, roles = ['hero'], builds = [] } = party;
  return {
    tick: 0,
    clock: 0,
    phase: 'ready',
    phaseStartedAt: 0,
    surgeEndsAt: 0,
    random: createRandom(seed),
    night: 1,
    players: Array.from({ length: MAX_PLAYERS }, (_, seat) =>
      newPlayer(roles[seat] ?? null, builds[seat] ?? 'plain'),
    ),
    heroes: [],
    ghosts: [],
    score: 0,
    lives: STARTING_LIVES,
    food: [],
    sweetsLeft: 0,
    sweetsAtStart: 0,
    wave: 0,
    ticksIntoWave: 0,
    frightEndsAt: 0,
    bitesThisFright: 0,
    sweetsUntilRelease: 0,
    idleReleaseAt: 0,
    plan,
    board,
    tuning: plan.tuning,
    active: {},
    schedule: emptySchedule(),
    events: [],
    occupancy: null,
    dread: null,
    barred: null,
    countsLives: true,
    rescueTicks: 0,
  };
}

/** Sends every actor to its start and waits. What has been eaten stays eaten. */
export function getReady(world: World): void {
  world.heroes = [];
  world.ghosts = ghostsAtStart(world);
  world.players.forEach((player, seat) => {
    if (player.role === 'hero') world.heroes.push(heroAtStart(world, seat));
    if (player.role === 'ghost') takeGhost(world, seat);
    delete player.departures;
  });
  world.wave = 0;
  world.ticksIntoWave = 0;
  world.frightEndsAt = 0;
  world.sweetsUntilRelease = 0;
  enterPhase(world, 'ready');
  world.events.push({ type: 'ready' });
}

/** The moves of one tick. A bite or a death changes the phase, and whoever has not moved yet waits. */
export function advanceChase(world: World, commands: Commands): void {
  const { paceOfTime, moveAll } = world.schedule;
  let time = 100;
  for (let i = 0; i < paceOfTime.length; i++) time = paceOfTime[i]!(time);
  world.clock++;
  wearOffFright(world);
  if (moveAll.length > 0) return moveAll[0]!(commands);

  advanceWaves(world);
  releaseNextGhost(world);
  returnCaughtHeroes(world);
  moveHeroes(world, time);
  moveGhosts(world, time);
}
