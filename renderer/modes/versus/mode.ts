import { CURRENTS } from '../../mechanics/currents/currents';
import { GRAVES } from '../../mechanics/graves/graves';
import { TURF } from '../../mechanics/turf/turf';
import { PASSAGES } from '../../mechanics/passages/passages';
import { MECHANICS } from '../../mechanics/registry';
import { RINGS } from '../../mechanics/rings/rings';
import { DASH } from '../../mechanics/tag/dash';
import { actorOf, winnerOf } from '../../mechanics/tag/standings';
import { FEWEST_PLAYERS } from '../../mechanics/tag/state';
import { TAG } from '../../mechanics/tag/tag';
import { WISPS } from '../../mechanics/wisps/wisps';
import type { AnyMechanic } from '../../rules/mechanic';
import { createNightsEngine } from '../../rules/nights-engine';
import { seconds } from '../../rules/units';
import { nightsUpTo, PLAIN_HEROES, type NightsMode } from '../nights-mode';
import { ARENAS, faultIn, planOf } from './arenas';
import { createTagBot, createTagHuman } from './pilots';

/** Most of the others take for granted a hero who stays one, and ghosts that nobody steers. */
const GO_WITH_TAG: AnyMechanic[] = [WISPS, RINGS, GRAVES, CURRENTS, PASSAGES];

export const VERSUS: NightsMode = {
  engine: createNightsEngine(MECHANICS, {
    builtOn: [TAG],
    mayLead: [TURF],
    never: MECHANICS.filter((it) => !GO_WITH_TAG.includes(it)),
    ticksBetweenCopies: () => seconds(20),
  }),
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
  contest: { winnerOf: (game) => winnerOf(TAG.of(game)), actorOf },
  // Every match is won with about the same score, so only the game that Versus was has scores.
  tables: [
    { name: 'versus', title: 'mode.versus', revision: 2, earlierTitles: { 1: 'mode.versus.old' } },
  ],
};
