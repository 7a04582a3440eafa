/** Which tiles the bot would go to, if it could do so safely. */
import type { Tile } from '../maze/maze';
import { tileAhead, tileBehind } from '../rules/movement';
import { hasFood, hasPumpkin, type Hero, type World } from '../rules/world';
import { luresFor, sightsOf, type Lures, type Rounds } from './senses';

/** Beyond what a ring that is called for takes. Any longer, and the ghosts hurry. */
const SAVES_AT = 20;
/** In tiles: the most that it will go to finish a ring that wins nothing. */
const WORTHWHILE_REST = 12;

type Wants = (tile: Tile) => boolean;

/** All cargo and sweets until the way out opens. Where banking wins, cargo and then a pumpkin. */
export function wantsOf(game: World, hero: Hero): Wants {
  const lures = luresFor(game, hero);
  const { cargo, toBank, isExit, isHurried, rounds } = lures;
  const { lying, carried } = cargo ?? { lying: new Set<Tile>(), carried: 0 };
  if (toBank !== undefined) {
    const banksNow = lying.size === 0 || carried >= toBank;
    return (tile) => (banksNow ? hasPumpkin(game, tile) : lying.has(tile));
  }
  const ringing = rounds && wantsWithRings(game, hero, lures, rounds());
  if (ringing) return ringing;
  if (isExit) return lying.size > 0 && !isHurried ? (tile) => lying.has(tile) : isExit;
  return (tile) => hasFood(game, tile) || lying.has(tile);
}

/** `undefined` where there is nothing to be done about rings just now. */
function wantsWithRings(
  game: World,
  hero: Hero,
  { cargo, task }: Lures,
  { laps, rims }: Rounds,
): Wants | undefined {
  const { prizes = [], goals = [], takes = 0, keepsTo = () => true } = task ?? {};
  const { marked } = sightsOf(game);
  if (marked.includes(tileAhead(game.board.maze, hero))) return (tile) => !marked.includes(tile);
  const [lap] = laps
    .filter(({ rest, isPrized }) => (prizes.length > 0 ? isPrized : rest.length <= WORTHWHILE_REST))
    .filter(({ rest }) => rest.every((tile) => keepsTo(tile) && !marked.includes(tile)))
    .sort((a, b) => a.rest.length - b.rest.length);
  if (lap) return (tile) => tile === lap.rest[0];

  const { outdoors, maze } = game.board;
  const left = tileBehind(maze, hero);
  const choices = [
    (cargo?.carried ?? 0) >= SAVES_AT + takes ? outdoors.filter((it) => hasPumpkin(game, it)) : [],
    prizes.flatMap(({ rim }) => rim),
    task ? [...(cargo?.lying ?? []), ...(goals.length > 0 ? goals : rims)] : [],
  ];
  const wanted = choices
    .map((tiles) =>
      tiles.filter((tile) => tile !== left && keepsTo(tile) && !marked.includes(tile)),
    )
    .find((tiles) => tiles.length > 0);
  return wanted && ((tile) => wanted.includes(tile));
}
