import type { Translate } from '../../../text/translator';
import type { HelpLine } from '../../../ui/screens/help';
import type { Harvest } from '../rules/state';
import { COURIER } from './countryside';

/** A night that was begun without raids, a market or a finale is not told of them. */
export function helpOf(t: Translate, { tuning }: Harvest): HelpLine[] {
  const { raids, market, finale, points } = tuning;
  const topics = [
    ['probe', 'probe', true],
    ['dig', 'ore-deep', true],
    ['beacon', 'beacon', true],
    ['raid', 'rift', raids],
    ['lantern', 'lantern', raids],
    ['planter', 'planter', raids],
    ['market', 'market', market],
    ['courier', null, market],
    ['travel', 'travel', market],
    ['finale', 'ember', finale],
    ['map', 'crypt', true],
    ['bonus', 'sun', true],
  ] as const;
  return topics
    .filter(([, , applies]) => applies)
    .map(([topic, art]) => ({
      art: art ? [{ art: `harvest/${art}` }] : COURIER,
      text: t(`harvest.help.${topic}`, { second: points.secondLeft, life: points.lifeLeft }),
    }));
}
