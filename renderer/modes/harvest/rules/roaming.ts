/** There are no waves out here. Each ghost strolls about until it sees a hero, then gives chase. */
import { pointAt, type Tile } from '../../../maze/maze';
import { pick, randomBelow } from '../../../maze/random';
import { centreOf, tileAt } from '../../../rules/movement';
import { nearestHero } from '../../../rules/targets';
import type { Ghost, Hero } from '../../../rules/world';
import { cryptOf } from './crypts';
import { hauntIfThere } from './haunting';
import { isWithin } from './parcels';
import type { Harvest, Agenda } from './state';

export function directGhosts(game: Harvest): void {
  for (const ghost of game.ghosts) {
    if (ghost.state !== 'roaming' || ghost.frightened || ghost.seat !== null) continue;
    if (game.agendas[ghost.index]!.mood === 'raiding') continue;
    const agenda = (game.agendas[ghost.index] = nextAgenda(game, ghost, nearestHero(game, ghost)));
    ghost.orders =
      agenda.mood === 'chasing'
        ? { type: 'chase', lead: temperOf(game, ghost).lead }
        : { type: 'go', to: centreOf(game.land.maze, agenda.tile) };
    if (agenda.mood === 'questing') hauntIfThere(game, ghost);
  }
}

const temperOf = ({ tuning: { tempers } }: Harvest, { kind }: Ghost) =>
  tempers[kind] ?? tempers.grim;

function nextAgenda(game: Harvest, ghost: Ghost, prey: Hero | null): Agenda {
  const { clock, tuning } = game;
  const agenda = game.agendas[ghost.index]!;
  const isOver = clock >= agenda.until;
  if (agenda.mood === 'chasing') {
    if (!isOver && prey && isWithin(ghost, prey, tuning.losesTrackAt)) return agenda;
    return { mood: 'sulking', tile: cryptOf(game, ghost.index), until: clock + tuning.sulkTicks };
  }
  const { sight } = temperOf(game, ghost);
  if (agenda.mood === 'strolling' && prey && isWithin(ghost, prey, sight)) {
    return { mood: 'chasing', tile: agenda.tile, until: clock + tuning.chaseTicks };
  }
  if (!isOver) return agenda;
  return { mood: 'strolling', tile: strollFor(game, ghost), until: clock + tuning.strollTicks };
}

/** Mostly about its own crypt, so that some parts of the land are more dangerous than others. */
function strollFor(game: Harvest, ghost: Ghost): Tile {
  const { random, tuning } = game;
  const { maze } = game.land;
  const prowls = randomBelow(random, 100) < tuning.prowlPercent;
  const middle = prowls ? tileAt(maze, pick(random, game.heroes)) : cryptOf(game, ghost.index);
  const { x, y } = pointAt(maze, middle);
  const near = (at: number, side: number): number => {
    const offset = randomBelow(random, 2 * tuning.strollRadius + 1) - tuning.strollRadius;
    return Math.max(0, Math.min(side - 1, at + offset));
  };
  return near(y, maze.height) * maze.width + near(x, maze.width);
}
