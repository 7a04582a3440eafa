import { PILOTS } from '../../renderer/bot/pilots';
import { leaderOf, winnerOf } from '../../renderer/mechanics/tag/standings';
import { TAG } from '../../renderer/mechanics/tag/tag';
import { VERSUS } from '../../renderer/modes/versus/mode';
import { seconds } from '../../renderer/rules/units';
import { isOver } from '../../renderer/rules/world';
import { startGame } from '../../renderer/runs/setup';
import { setupOf } from '../support/recordings';

/** The lead is read this often, so that two who are neck and neck do not count as many changes. */
const LEAD_TICKS = seconds(5);

/** One match on Normal, with a pilot's name for each seat. */
export function watchMatch({ players, seed, arena }) {
  const roles = [0, 1, 2, 3].map((seat) => (seat < players.length ? 'hero' : null));
  const game = startGame(setupOf({ mode: 'versus', seed, roles, firstNight: arena }));
  const pilots = players.map((name, seat) => PILOTS[name]({ seed, seat, mode: VERSUS }));
  const heroes = new Set([game.heroes[0].seat]);
  const notes = { leadChanges: 0, tags: 0, thefts: 0, bites: 0 };
  let leader = null;
  while (!isOver(game)) {
    VERSUS.engine.advance(
      game,
      pilots.map((pilot) => pilot(game)),
    );
    for (const { type, by } of game.events) {
      if (type === 'hero-tagged') heroes.add(by);
      notes.tags += Number(type === 'hero-tagged');
      notes.thefts += Number(type === 'wisps-stolen');
      notes.bites += Number(type === 'ghost-bitten');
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
  };
}
