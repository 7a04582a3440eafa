import { HABITS } from '../../renderer/bot/habits';
import { SKILLS } from '../../renderer/bot/human/skills';
import { PILOTS } from '../../renderer/bot/pilots';
import { commandToTake } from '../../renderer/bot/steering';
import { blocksOf } from '../../renderer/maze/blocks';
import { blockOf, claimsOf, incomeOf } from '../../renderer/mechanics/turf/claims';
import { TURF } from '../../renderer/mechanics/turf/turf';
import { stepBetween } from '../../renderer/mechanics/rings/paths';
import { leaderOf, winnerOf } from '../../renderer/mechanics/tag/standings';
import { TAG } from '../../renderer/mechanics/tag/tag';
import { VERSUS } from '../../renderer/modes/versus/mode';
import { createTagHuman } from '../../renderer/modes/versus/pilots';
import { tileAhead } from '../../renderer/rules/movement';
import { squaredDistance } from '../../renderer/rules/targets';
import { seconds, STEPS_PER_TILE } from '../../renderer/rules/units';
import { isOver, seatsIn } from '../../renderer/rules/world';
import { startGame } from '../../renderer/runs/setup';
import { setupOf } from '../support/recordings';

export { ARENAS } from '../../renderer/modes/versus/arenas';

/** The lead is read this often, so that two who are neck and neck do not count as many changes. */
const LEAD_TICKS = seconds(5);
const CLUMP = 5 * STEPS_PER_TILE;

const regular = (seed, seat, choose?) => createTagHuman(SKILLS.regular, seed, seat, choose);

/** Each is a `regular` but for one thing. */
const DULL_WAYS = {
  ringless: (seed, seat) =>
    createTagHuman({ ...SKILLS.regular, ...HABITS.ringless.likings }, seed, seat),
  'only chases': (seed, seat) => regular(seed, seat, () => false),
  'only blows': (seed, seat) => regular(seed, seat, () => true),
  // While it leads, it does nothing as a ghost.
  sits(seed, seat) {
    const steer = regular(seed, seat);
    return (game) => {
      const command = steer(game);
      return leaderOf(game) === seat && game.heroes[0].seat !== seat ? { halts: true } : command;
    };
  },
  // As the hero, it goes round and round a block of its own.
  camps(seed, seat) {
    const steer = regular(seed, seat);
    return (game) => {
      const [command, [hero], turf] = [steer(game), game.heroes, TURF.of(game)];
      const from = tileAhead(game.board.maze, hero);
      const rim = claimsOf(turf, seat)
        .map(({ block }) => blockOf(turf, block).rim)
        .find((it) => it.includes(from));
      if (hero.seat !== seat || !rim) return command;
      const next = rim[(rim.indexOf(from) + 1) % rim.length];
      return commandToTake(hero, stepBetween(blocksOf(game.board), from, next));
    };
  },
};

const pilotOf = (name, seed, seat) =>
  DULL_WAYS[name]?.(seed, seat) ?? PILOTS[name]({ seed, seat, mode: VERSUS });

function isClumped({ heroes, ghosts }) {
  const all = [...heroes, ...ghosts];
  return all.every((a) => all.every((b) => squaredDistance(a, b) <= CLUMP ** 2));
}

function holdsMost(game, seat) {
  const incomes = seatsIn(game).map((it) => incomeOf(TURF.of(game), it));
  return incomeOf(TURF.of(game), seat) === Math.max(...incomes);
}

/** One match on Normal, with the name of a pilot or of a dull way for each seat. */
export function watchMatch({ players, seed, arena }) {
  const roles = [0, 1, 2, 3].map((seat) => (seat < players.length ? 'hero' : null));
  const game = startGame(setupOf({ mode: 'versus', seed, roles, firstNight: arena }));
  const pilots = players.map((name, seat) => pilotOf(name, seed, seat));
  const heroes = new Set([game.heroes[0].seat]);
  const notes = { leadChanges: 0, tags: 0, claims: 0, takes: 0, putOut: 0, cuts: 0, bites: 0 };
  let [leader, clumped, held] = [null, 0, 0];
  while (!isOver(game)) {
    VERSUS.engine.advance(
      game,
      pilots.map((pilot) => pilot(game)),
    );
    for (const { type, by, left } of game.events) {
      if (type === 'hero-tagged') heroes.add(by);
      notes.tags += Number(type === 'hero-tagged');
      notes.claims += Number(type === 'block-claimed');
      notes.takes += Number(type === 'block-taken');
      notes.putOut += Number(type === 'candle-blown' && left === 0);
      notes.cuts += Number(type === 'wisps-stolen');
      notes.bites += Number(type === 'ghost-bitten');
    }
    if (game.phase === 'playing') {
      clumped += Number(isClumped(game));
      held += TURF.of(game).state.claims.length;
    }
    if (game.tick % LEAD_TICKS !== 0 && !isOver(game)) continue;
    const now = leaderOf(game) ?? leader;
    notes.leadChanges += Number(leader !== null && now !== leader);
    leader = now;
  }
  const scores = players.map((_, seat) => game.players[seat].score);
  const match = TAG.of(game);
  return {
    ...notes,
    ticks: game.tick,
    winner: winnerOf(match),
    allWereHero: heroes.size === players.length,
    lastShare: Math.min(...scores) / match.tuning.target,
    clumpedShare: clumped / game.clock,
    heldShare: held / game.clock / blocksOf(game.board).all.length,
    winnerHoldsMost: holdsMost(game, winnerOf(match)),
  };
}
