import { createBot } from '../bot/bot';
import type { Maze } from '../maze/maze';
import { advanceNights, startNights } from '../rules/nights/game';
import { tuningFor } from '../rules/nights/tuning';
import { STARTING_LIVES } from '../rules/tuning';
import { seconds } from '../rules/units';
import { isOver } from '../rules/world';

const GAMES = 12;
/** A huge maze is judged on its first minutes, and on fewer games. */
const LONGEST_GAME = seconds(240);
const TICKS_IN_ALL = seconds(1200);
/** By the lives that the bot loses for each 200 sweets that it eats. */
const GRADES = [
  { name: 'easy', below: 0.4 },
  { name: 'fair', below: 1.5 },
  { name: 'hard', below: 3 },
  { name: 'brutal', below: Infinity },
] as const;

export interface Rating {
  grade: (typeof GRADES)[number]['name'];
  games: number;
  deaths: number;
}

/** How the bot gets on in a valid maze. It hardly ever loses on Normal, so the ghosts are Nightmare's. */
export function rate(maze: Maze): Rating {
  const course = { lastNight: 1, plan: () => ({ maze, tuning: tuningFor(1, 'nightmare', false) }) };
  const tally = { games: 0, cleared: 0, deaths: 0, sweets: 0, ticks: 0 };
  while (tally.games < GAMES && tally.ticks < TICKS_IN_ALL) {
    const game = startNights(course, { seed: tally.games++ });
    const bot = createBot(0);
    let deaths = 0;
    while (!isOver(game) && game.tick < LONGEST_GAME && deaths < STARTING_LIVES) {
      advanceNights(game, [bot(game)]);
      deaths += game.events.filter(({ type }) => type === 'hero-caught').length;
    }
    tally.cleared += Number(game.phase === 'won');
    tally.deaths += deaths;
    tally.sweets += game.sweetsAtStart - game.sweetsLeft;
    tally.ticks += game.tick;
  }
  const danger = (200 * tally.deaths) / Math.max(tally.sweets, 200 * tally.cleared, 1);
  return {
    grade: GRADES.find(({ below }) => danger < below)!.name,
    games: tally.games,
    deaths: tally.deaths,
  };
}
