/** What the herald has to say. */
import { BELLS, twistsSoFar, type Twist } from '../../../mechanics/bells/bells';
import { GREED } from '../../../mechanics/greed/greed';
import { isFrenzy, MIDNIGHT, ticksToMidnight } from '../../../mechanics/midnight/midnight';
import { lengthOfLine } from '../../../mechanics/wisps/lines';
import { WISPS } from '../../../mechanics/wisps/wisps';
import { seconds } from '../../../rules/units';
import { isInPlay, type World } from '../../../rules/world';

export type News = Twist | 'frenzy' | 'longLine' | 'hurry';

const SHOWN_TICKS = seconds(4);
/** In wisps. A few too many double the ghosts' speed, and nobody can count such a line, so it is told beforehand. */
const FOREWARNING = 8;

export function newsIn(game: World): News | null {
  return timeNewsIn(game) ?? lineNewsIn(game);
}

function timeNewsIn(game: World): News | null {
  const [hour, bells] = [MIDNIGHT.of(game).tuning, BELLS.of(game).tuning];
  if (isFrenzy(game))
    return hour.frenzyTicks - ticksToMidnight(game) < SHOWN_TICKS ? 'frenzy' : null;
  return (game.clock % bells.everyTicks < SHOWN_TICKS && twistsSoFar(game).at(-1)) || null;
}

function lineNewsIn(game: World): News | null {
  const greed = GREED.in(game);
  if (!greed || !isInPlay(game)) return null;
  const longest = Math.max(...game.heroes.map(({ seat }) => lengthOfLine(WISPS.of(game), seat)));
  if (longest > greed.tuning.beyond) return 'hurry';
  return longest > greed.tuning.beyond - FOREWARNING ? 'longLine' : null;
}
