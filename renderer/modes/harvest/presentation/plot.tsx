import type { JSX } from 'preact';
import type { LiveGame } from '../../../play/live-game';
import { GOOD_COLOURS } from './countryside';
import { RESOURCES } from '../rules/kinds';
import type { Harvest } from '../rules/state';
import { useApp } from '../../../ui/app-context';
import { clockTime } from '../../../ui/hud/clock-time';
import { Amount } from './goods';

const [WIDTH, HEIGHT] = [600, 100];
const DASHES = { water: undefined, gas: '9 5', ore: '1 6' };

/** The stock of each resource over the night, with a mark where each beacon was lit. */
export function Plot({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const { history, lit, land, clock, stock, tuning, finale } = live.game as Harvest;
  // The last one only smoulders until its fire has caught.
  const burning = lit.length - (finale ? 1 : 0);
  const most = (resource: (typeof RESOURCES)[number]): number =>
    history.reduce((peak, sample) => Math.max(peak, sample[resource]), stock[resource]);
  const top = Math.max(10, ...RESOURCES.map(most));
  const xOf = (at: number): number => (at / Math.max(1, clock)) * WIDTH;
  // A night begun by an earlier release has only a sample every so often, which tells neither.
  const knowsPeaksAndBeacons = tuning.samplesChanges;
  const lightings = history.filter(
    (sample, i) =>
      knowsPeaksAndBeacons && sample.lit > (history[i - 1]?.lit ?? 0) && sample.lit <= burning,
  );
  return (
    <figure class="plot">
      <svg viewBox={`-4 -4 ${WIDTH + 8} ${HEIGHT + 24}`} role="img" aria-label={t('harvest.plot')}>
        {[0, 0.5, 1].map((share) => (
          <text
            x={WIDTH * share}
            y={HEIGHT + 16}
            text-anchor={['start', 'middle', 'end'][2 * share]}
          >
            {clockTime(clock * share)}
          </text>
        ))}
        {lightings.map((sample) => (
          <g class="lighting">
            <path d={`M${xOf(sample.clock)} 0V${HEIGHT}`} />
            <text x={xOf(sample.clock) - 4} y={12}>
              {sample.lit}
            </text>
          </g>
        ))}
        {RESOURCES.map((resource) => (
          <polyline
            stroke={GOOD_COLOURS[resource]}
            stroke-dasharray={DASHES[resource]}
            points={history
              .map((sample) => `${xOf(sample.clock)},${HEIGHT * (1 - sample[resource] / top)}`)
              .join(' ')}
          />
        ))}
      </svg>
      <figcaption>
        {RESOURCES.map((resource) => (
          <span>
            <svg viewBox="-2 -3 34 6" aria-hidden="true">
              <polyline
                stroke={GOOD_COLOURS[resource]}
                stroke-dasharray={DASHES[resource]}
                points="0,0 30,0"
              />
            </svg>
            <Amount good={resource}>
              {knowsPeaksAndBeacons && t('harvest.peak', { amount: most(resource) })}
            </Amount>
          </span>
        ))}
        <span>
          {t('harvest.summary', {
            lit: burning,
            of: land.beacons.length,
            time: clockTime(clock),
          })}
        </span>
        {finale && <span>{t('alarm.finale', { amount: finale.blaze })}</span>}
      </figcaption>
    </figure>
  );
}
