import { createHuman } from '../bot/human/human';
import { SKILLS } from '../bot/human/skills';
import type { Maze } from '../maze/maze';
import { STARTING_LIVES } from '../rules/tuning';
import { seconds } from '../rules/units';
import { isOver } from '../rules/world';
import { modeForOwn, modeNamed } from '../runs/catalogue';
import { ringTuningIn } from '../runs/own-rings';

const GAMES = 12;
/** They take turns. */
const PILOTS = Object.values(SKILLS);
/** A huge maze is judged on its first minutes, and on fewer games. */
const LONGEST_GAME = seconds(240);
const TICKS_IN_ALL = seconds(1200);
/** By the lives that the pilots lose for each 200 sweets that they eat. */
const GRADES = [
  { name: 'easy', below: 1 },
  { name: 'fair', below: 2.5 },
  { name: 'hard', below: 5 },
  { name: 'brutal', below: Infinity },
] as const;

export interface Rating {
  grade: (typeof GRADES)[number]['name'];
  games: number;
  cleared: number;
  deaths: number;
  /** To a tenth. `null` for a maze that is played without rings. */
  ringsPerGame: number | null;
}

/** How the pilots get on in a valid maze on Normal, under whatever rules its tiles bring. */
export function rate(maze: Maze): Rating {
  const { engine, courseFor } = modeNamed(modeForOwn([maze]));
  const course = courseFor({
    maze,
    difficulty: 'normal',
    seed: 0,
    roles: ['hero'],
    builds: ['plain'],
    firstNight: 1,
  });
  const tally = { games: 0, cleared: 0, deaths: 0, sweets: 0, rings: 0, ticks: 0 };
  while (tally.games < GAMES && tally.ticks < TICKS_IN_ALL) {
    const seed = tally.games++;
    const game = engine.start(course, { seed });
    const pilot = createHuman(PILOTS[seed % PILOTS.length]!, seed, 0);
    let deaths = 0;
    while (!isOver(game) && game.tick < LONGEST_GAME && deaths < STARTING_LIVES) {
      const { sweetsLeft } = game;
      engine.advance(game, [pilot(game)]);
      deaths += game.events.filter(({ type }) => type === 'hero-caught').length;
      tally.rings += game.events.filter(({ type }) => type === 'ring-closed').length;
      // Counted as they go, since the king restocks the maze.
      tally.sweets += Math.max(0, sweetsLeft - game.sweetsLeft);
    }
    tally.cleared += Number(game.phase === 'won');
    tally.deaths += deaths;
    tally.ticks += game.tick;
  }
  const { games, cleared, deaths, sweets, rings } = tally;
  const danger = (200 * deaths) / Math.max(sweets, 200 * cleared, 1);
  const grade = GRADES.find(({ below }) => danger < below)!.name;
  const ringsPerGame = ringTuningIn(maze) ? Math.round((10 * rings) / games) / 10 : null;
  return { grade, games, cleared, deaths, ringsPerGame };
}
