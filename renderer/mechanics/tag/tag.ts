/** The objective of tag: one hero, whoever catches the hero is the hero, and the first to the target wins. */
import { pick } from '../../maze/random';
import { MAX_PLAYERS, type Seat } from '../../rules/command';
import { heroAtStart } from '../../rules/hero';
import { defineMechanic } from '../../rules/mechanic';
import { awardTo } from '../../rules/score';
import { seconds, TICKS_PER_SECOND } from '../../rules/units';
import { seatsIn, type World } from '../../rules/world';
import { advancePours } from '../wisps/pouring';
import { WISPS } from '../wisps/wisps';
import { DASH } from './dash';
import { regrow, sowFirstPumpkin } from './regrowth';
import { addGhost, seatPlayers, swapRoles } from './roles';
import { meet, moveAll } from './running';
import { actorOf, isNearFinish, winnerOf } from './standings';
import { chasersOf, tagState, tagTuning, type Match } from './state';

/** By seat, as they were before this tick's moves. */
const scoresBefore = new WeakMap<World, number[]>();

export const TAG = defineMechanic({
  id: 'tag',
  isLeading: true,
  needs: [WISPS],
  actions: [DASH],
  tuning: tagTuning,
  usual: {
    target: 12_000,
    holdPoints: 40,
    tagPoints: 100,
    theftPoints: 15,
    safeTicks: seconds(2),
    downTicks: seconds(1.5),
    dazeReach: 50,
    dazeTicks: seconds(1),
    packPercents: [95, 94, 89],
    hungerTicks: seconds(2.5),
    mostHunger: 20,
    dashPercent: 190,
    dashTicks: seconds(0.4),
    rechargeTicks: seconds(5),
    helpFromPoints: 2000,
    helpPercent: 105,
    helpedRechargeTicks: seconds(3),
    sweetTicks: seconds(20),
    pumpkinTicks: seconds(14),
    wispTicks: seconds(0.75),
    mostKept: 4,
  },
  state: {
    schema: tagState,
    atDusk: () => ({
      taggedAt: 0,
      dashes: Array.from({ length: MAX_PLAYERS }, () => ({ since: 0, until: 0, readyAt: 0 })),
      regrowing: [],
      nextPumpkin: null,
    }),
  },
  fit({ plan, saved, state: { taggedAt, regrowing, nextPumpkin } }) {
    const actors = [...saved.heroes, ...chasersOf(saved)];
    const seats = actors.map(({ seat }) => seat).sort((a, b) => a - b);
    return {
      // Time stops for nobody, since the others are playing too.
      tuning: WISPS.tuningIn(plan)?.surgeTicks === 0 && plan.tuning.biteFreezeTicks === 0,
      'heroes.length': saved.heroes.length === 1,
      'ghosts.length': seats.join() === seatsIn(saved).join(),
      players: saved.players.every(({ build }) => build === 'plain'),
      caughtAt: actors.every(({ caughtAt }) => caughtAt === null),
      taggedAt: taggedAt <= saved.clock,
      regrowing: regrowing.every(({ tile }) => tile < plan.maze.tiles.length),
      nextPumpkin: !nextPumpkin || nextPumpkin.tile < plan.maze.tiles.length,
    };
  },
  on: {
    attach({ world }) {
      world.countsLives = false;
    },
    atDusk(self) {
      self.world.lives = 0;
      sowFirstPumpkin(self);
    },
    atLineUp: ({ world }) => drawLots(world),
    // Who may come and go, and as what, is not as the core has it.
    beforeTick: (_, commands) => commands.map((it) => (it?.join || it?.leave ? undefined : it)),
    onCommands: seatPlayers,
    beforeMoves: ({ world }) =>
      void scoresBefore.set(
        world,
        world.players.map(({ score }) => score),
      ),
    moveAll,
    meet,
    afterMoves: keepScore,
    isMet: (self) => winnerOf(self) !== null,
    onCleared: finish,
    guardsLine: ({ world }) => world.clock < world.heroes[0]!.safeUntil,
  },
  snapshot: ({ world, tuning: { target } }) => ({
    scores: world.players.map(({ score }) => score),
    target,
  }),
});

/** For the first hero, whatever roles the players came with. */
function drawLots(world: World): void {
  const seats = seatsIn(world);
  const first = pick(world.random, seats);
  [world.heroes, world.ghosts] = [[], []];
  world.heroes.push(heroAtStart(world, first));
  world.players[first]!.role = 'hero';
  for (const seat of seats) if (seat !== first) addGhost(world, seat);
}

function keepScore(self: Match): void {
  const { world, tuning } = self;
  // Before the winner is looked for, since a save may be what wins.
  advancePours(WISPS.of(world));
  payThieves(self);
  regrow(self);
  if (world.clock % TICKS_PER_SECOND === 0)
    awardTo(world, world.heroes[0]!.seat, tuning.holdPoints);
  if (winnerOf(self) !== null) return;
  scoresBefore.get(world)?.forEach((before, seat) => {
    if (isNearFinish(self, world.players[seat]!.score) && !isNearFinish(self, before))
      announce(world, 'finish-neared', seat);
  });
}

function payThieves({ world, tuning }: Match): void {
  for (const event of world.events) {
    if (event.type !== 'wisps-stolen') continue;
    const { seat } = chasersOf(world)[event.ghost]!;
    const points = event.count * tuning.theftPoints;
    awardTo(world, seat, points);
    world.events.push({ type: 'theft-paid', seat, at: event.at, points });
  }
}

/** The winner takes the bow as the hero, and nothing more is scored. */
function finish(self: Match): void {
  const { world } = self;
  const { pours, wisps } = WISPS.of(world).state;
  for (const member of pours.splice(0).flatMap(({ members }) => members))
    wisps[member]!.state = 'saved';
  const ghost = chasersOf(world).find(({ seat }) => seat === winnerOf(self));
  if (ghost) swapRoles(self, ghost);
  const winner = world.heroes[0]!;
  winner.safeUntil = 0;
  announce(world, 'match-won', winner.seat);
}

function announce(world: World, type: 'finish-neared' | 'match-won', seat: Seat): void {
  const actor = actorOf(world, seat);
  if (actor) world.events.push({ type, seat, at: { x: actor.x, y: actor.y } });
}
