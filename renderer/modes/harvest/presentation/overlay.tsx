/** The panels round the edge of the countryside: what to do next, and where things are. */
import type { JSX } from 'preact';
import { Session } from '../../../play/session';
import type { LiveGame } from '../../../play/live-game';
import { canLightBeacon, nextBeaconNeeds } from '../rules/beacons';
import { openGoals, type Goal } from '../rules/goals';
import { hauntedExtractors } from '../rules/haunting';
import { RESOURCES, type GoalName } from '../rules/kinds';
import { ticksToDawn, winBonus } from '../rules/night';
import type { Harvest } from '../rules/state';
import { seconds } from '../../../rules/units';
import { useApp } from '../../../ui/app-context';
import { Prompt } from '../../../ui/widgets/prompt';
import { actionsFor } from './actions';
import { Alarm } from './alarm';
import { Legend } from './legend';
import { Amount } from './goods';
import { Minimap } from './minimap';
import { useHarvest, useHarvestValue } from './use-harvest';
import { DEPTHS_SHOWN } from './view/deposit-overlay';

/** The night can be won without these, so they never keep a needed goal off the list. */
const SIDE_GOALS: readonly GoalName[] = [
  'grow',
  'lantern',
  'travel',
  'courier',
  'upgrade',
  'repel',
  'drive-off',
];
/** The sky lightens over this last stretch of the night, in so many steps. */
const DAYBREAK = { ticks: seconds(120), steps: 20 };

export function Overlay({ live }: { live: LiveGame }): JSX.Element {
  return (
    <>
      <Daybreak live={live} />
      <Goals live={live} />
      <Alarm live={live} />
      <div class="plate atlas">
        <div class="minimap-frame" onPointerDown={(event) => sendByMap(live, event)}>
          <Minimap live={live} />
        </div>
        <MapKey live={live} />
        <NextBeacon live={live} />
        <Bonus live={live} />
      </div>
      {live instanceof Session && <Steering session={live} />}
      {live instanceof Session && <Actions session={live} />}
    </>
  );
}

/** The map shows the whole countryside, so a click on it is a click on that parcel. */
function sendByMap(live: LiveGame, { target, offsetX, offsetY, button }: PointerEvent): void {
  if (!(live instanceof Session && target instanceof HTMLCanvasElement) || button !== 0) return;
  const { width, height } = live.game.board.maze;
  const along = (share: number, tiles: number): number =>
    Math.max(0, Math.min(tiles - 1, Math.floor(share * tiles)));
  const x = along(offsetX / target.clientWidth, width);
  const y = along(offsetY / target.clientHeight, height);
  live.pointing.click(live.game, y * width + x);
}

function Daybreak({ live }: { live: LiveGame }): JSX.Element | null {
  const opacity = useHarvestValue(live, (game) => {
    const light = Math.max(0, 1 - ticksToDawn(game) / DAYBREAK.ticks);
    return Math.ceil(light * DAYBREAK.steps) / DAYBREAK.steps;
  });
  return opacity > 0 ? <div class="daybreak" style={{ opacity }} /> : null;
}

/** The next that is needed, and one more: on the side, once the first beacon has taught the loop. */
function next(game: Harvest): Goal[] {
  const open = openGoals(game);
  const [first, second] = open.filter(({ name }) => !SIDE_GOALS.includes(name));
  const aside =
    game.lit.length > 0 ? open.find(({ name }) => SIDE_GOALS.includes(name)) : undefined;
  return [first, aside ?? second].filter((goal) => goal !== undefined);
}

function Goals({ live }: { live: LiveGame }): JSX.Element | null {
  const { t } = useApp();
  // Progress only changes along with something that is worth points or costs sweets.
  const goals = next(
    useHarvest(live, ({ score, stock, tally, goalsMet }) => [
      score,
      stock.sweets,
      stock.ore,
      tally.pumpkinsGrown,
      goalsMet.length,
    ]),
  );
  return goals.length === 0 ? null : (
    <ul class="plate goals" aria-label={t('harvest.goals')}>
      {goals.map(({ name, has, needs }) => (
        <li key={name}>
          {t(`goal.${name}`)} {needs > 1 && <b>{`${has}/${needs}`}</b>}
        </li>
      ))}
    </ul>
  );
}

/** The symbols that are new: the landmarks until a beacon is lit, and trouble while there is any. */
function MapKey({ live }: { live: LiveGame }): JSX.Element {
  const lit = useHarvestValue(live, (game) => game.lit.length);
  const isRaided = useHarvestValue(live, ({ raid }) => Boolean(raid));
  const isHaunted = useHarvestValue(live, (game) => hauntedExtractors(game).length > 0);
  const shown = [
    ...(lit === 0 ? (['hero', 'beacon', 'crypt', 'building'] as const) : []),
    ...(lit === 1 ? (['hearth'] as const) : []),
    ...(isRaided ? (['raid'] as const) : []),
    ...(isHaunted ? (['haunt'] as const) : []),
  ];
  return <Legend of={shown} />;
}

function Bonus({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const value = useHarvestValue(live, (game) => {
    const { time, lives } = winBonus(game);
    return time + lives;
  });
  return (
    <p class="bonus">
      {t('harvest.bonus')} <b>{t('number', { value })}</b>
    </p>
  );
}

function NextBeacon({ live }: { live: LiveGame }): JSX.Element | null {
  const { t } = useApp();
  const game = useHarvest(live, ({ stock, lit }) => [
    stock.water,
    stock.gas,
    stock.ore,
    lit.length,
  ]);
  const needs = nextBeaconNeeds(game);
  if (!needs) return null;
  const lacksDeep = RESOURCES.some(
    (resource) => needs[resource].hasDeep < needs[resource].needsDeep,
  );
  return (
    <div class="needs">
      <strong role="status">
        {canLightBeacon(game)
          ? t('harvest.goLight')
          : t('harvest.beacon', { number: game.lit.length + 1, of: game.land.beacons.length })}
      </strong>
      {RESOURCES.map((resource) => {
        const { has, needs: price, hasDeep, needsDeep } = needs[resource];
        return (
          <p>
            <Amount
              good={resource}
              isShort={has < price}
            >{`${Math.min(has, price)}/${price}`}</Amount>
            {lacksDeep && (
              <small>
                {t('harvest.fromDeep', { has: Math.min(hasDeep, needsDeep), needs: needsDeep })}
              </small>
            )}
          </p>
        );
      })}
    </div>
  );
}

/** Until the first goal is met, which takes some steering. */
function Steering({ session }: { session: Session }): JSX.Element | null {
  const { t } = useApp();
  const { goalsMet } = useHarvest(session, (game) => [game.goalsMet.length]);
  return goalsMet.length > 0 ? null : (
    <div class="tutor steering">
      <p>
        <Prompt control="steer" byMouse="click">
          {t('harvest.steer')}
        </Prompt>
      </p>
    </div>
  );
}

/** Prompts that the pointer can press too. */
function Actions({ session }: { session: Session }): JSX.Element {
  const app = useApp();
  const { t } = app;
  const { heroes } = useHarvest(session, () => [session.dressing.overlay]);
  const { confirm, extra, next } = actionsFor(app, session, heroes[0]!.seat);
  return (
    <div class="tutor action-bar">
      <p onClick={confirm}>
        <Prompt control="confirm">{t('harvest.build')}</Prompt>
      </p>
      <p onClick={extra}>
        <Prompt control="extra">{t('harvest.halt')}</Prompt>
      </p>
      <p onClick={next}>
        <Prompt control="next">
          {t('harvest.showing', {
            depth: t(`depth.${DEPTHS_SHOWN[session.dressing.overlay] ?? 'neither'}`),
          })}
        </Prompt>
      </p>
    </div>
  );
}
