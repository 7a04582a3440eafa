import type { Mode } from '../../contract/mode';
import { nightsUpTo, PLAIN_HEROES } from '../nights-mode';
import { ARENAS, faultIn, planOf } from './arenas';
import { createTagBot, createTagHuman } from './pilots';
import { DASH } from './rules/dash';
import { MATCH_ENGINE } from './rules/engine';
import { FEWEST_PLAYERS } from './rules/roles';
import { actorOf, winnerOf } from './rules/standings';
import type { Match, MatchPlan, SavedMatch } from './rules/state';

export const VERSUS: Mode<Match, MatchPlan, SavedMatch> = {
  engine: MATCH_ENGINE,
  createBot: createTagBot,
  createHuman: createTagHuman,
  courseFor: ({ maze, firstNight, difficulty, roles }) => ({
    lastNight: Math.min(firstNight, maze ? 1 : ARENAS.length),
    plan: (night) => planOf(maze ?? ARENAS[night - 1]!, difficulty, roles.filter(Boolean).length),
  }),
  offer: {
    ...PLAIN_HEROES,
    nights: nightsUpTo(ARENAS.length),
    fewestPlayers: FEWEST_PLAYERS,
    takesMaze: true,
    faultIn,
  },
  special: { action: DASH },
  contest: { winnerOf, actorOf },
  // Every match is won with about the same score, so only the game that Versus was has scores.
  tables: [
    { name: 'versus', title: 'mode.versus', revision: 2, earlierTitles: { 1: 'mode.versus.old' } },
  ],
};
