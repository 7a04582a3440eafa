import { REGROWING } from '../../renderer/mechanics/quarters/quarters';
import { WISPS } from '../../renderer/mechanics/wisps/wisps';
import { tilesUnder } from './lanes';

/** What is wrong with a game's wisps, if anything: each has to be in one place, and on a lane. */
export function wispFaultIn(game) {
  const { wisps = [], lines = [], pours = [] } = WISPS.in(game)?.state ?? {};
  const { maze } = game.board;
  const files = [...lines, ...pours];
  for (const [index, wisp] of wisps.entries()) {
    const holders = files.flatMap((file) =>
      file.members.filter((member) => member === index).map(() => file),
    );
    const expected = { asleep: [], saved: [], following: ['hero'], stolen: ['ghost'] }[wisp.state];
    if (holders.map(({ leader = 'hero' }) => leader).join() !== expected.join())
      return `wisp ${index} is ${wisp.state} and in ${holders.length} lines`;
    // Where quarters regrow, a line keeps to its leader's trail even through a wall risen since.
    const mayBeInWall = REGROWING.in(game) && wisp.state !== 'asleep';
    const isOnLane =
      (wisp.x % 10 === 0 || wisp.y % 10 === 0) &&
      (mayBeInWall || tilesUnder(maze, wisp).every((tile) => !'#K'.includes(maze.tiles[tile])));
    if (wisp.state !== 'saved' && !isOnLane) return `wisp ${index} is off the lanes`;
  }
  const mayBeRescued = game.rescueTicks > 0 && game.phase !== 'death';
  const isLed = ({ leader, id }) =>
    leader === 'ghost' ||
    game.heroes.some(({ seat, caughtAt }) => seat === id && (caughtAt === null || mayBeRescued));
  return lines.every(isLed) ? undefined : 'a line has no leader';
}
