import './map.css';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { FOLLOWING_WISP } from '../../../../art/tiles';
import { MEDALS_A_NIGHT } from '../../../../contract/medals';
import { directionOf, type Press } from '../../../../input/controls';
import { runOf } from '../../../../play/run';
import { countMedals } from '../../../../records/night-records';
import { mayPassBy, passBy } from '../../../../records/progress';
import { reachIn } from '../../../../records/reach';
import { useApp, useIsOnTop } from '../../../../ui/app-context';
import { MedalFigure } from '../../../../ui/nights/medal';
import type { Play } from '../../../../ui/presentation';
import { Button } from '../../../../ui/widgets/button';
import { Figure, HeroFigure } from '../../../../ui/widgets/figure';
import { PracticeSwitch } from '../../../../ui/widgets/practice-switch';
import { MenuPrompts, Prompt } from '../../../../ui/widgets/prompt';
import { Screen } from '../../../../ui/widgets/screen';
import { DifficultySetting } from '../../../../ui/widgets/setting';
import { useTune } from '../../../../ui/widgets/use-tune';
import { MEDALS_FOR_PRIZES } from '../../mode';
import { entriesOf } from './entries';
import { NightCard } from './night-card';
import { neighbourTowards, STOPS, STRETCHES } from './road';
import { placedAt, Stop } from './stop';
import { Town } from './town';

export { loadTown } from './paint-town';

const MODE = 'arcade';

interface Props {
  play: Play;
  startsInPractice: boolean;
}

/** Opens on the night to go on from, so that one more press continues from there. */
export function OctoberMap({ play, startsInPractice }: Props): JSX.Element {
  const { t, store, screens, sound } = useApp();
  const isOnTop = useIsOnTop();
  // A game writes to the profile every few seconds, which a hidden map need not follow.
  const profile = isOnTop ? store.profile.value : store.profile.peek();
  const entries = useMemo(() => entriesOf(profile, t), [profile, t]);
  const { lastNight = 1, furthestNight = 1 } = reachIn(profile, { mode: MODE }) ?? {};
  const [shown, show] = useState(lastNight);
  const [isPractice, setPractice] = useState(startsInPractice);
  const chart = useRef<HTMLDivElement>(null);
  useTune('title');

  const stopOf = (night: number): HTMLElement | null =>
    chart.current!.querySelector(`[data-night="${night}"] button`);

  // The focus keeps up with the hero, who has moved on in a game or by passing a night.
  const followed = useRef(lastNight);
  useEffect(() => {
    if (!isOnTop || followed.current === lastNight) return;
    followed.current = lastNight;
    stopOf(lastNight)!.focus();
  });

  function start(night: number): void {
    const setup = {
      mode: MODE,
      difficulty: profile.settings.difficulty,
      firstNight: night,
    } as const;
    play(isPractice ? runOf({ ...setup, lastNight: night }, 'practice') : runOf(setup));
  }

  /** The road comes before whatever else lies that way. */
  function followRoad({ control }: Press): boolean {
    const dir = directionOf(control);
    const step = control === 'next' ? 1 : control === 'previous' ? -1 : 0;
    const isOnRoad = dir !== null && document.activeElement === stopOf(shown);
    const night = isOnRoad ? neighbourTowards(shown, dir) : step !== 0 && shown + step;
    const stop = night ? stopOf(night) : null;
    if (!stop) return false;
    stop.focus();
    sound.play('menu-move');
    return true;
  }

  return (
    <Screen label={t('mode.arcade')} class="october" onPress={followRoad}>
      <Town chart={chart} isLit={entries.map(({ state }) => state === 'cleared')} />
      <div class="country">
        <div class="chart" ref={chart}>
          {STRETCHES.map(({ place, sign: [x, y] }) => (
            <span class={`sign ${place}`} style={placedAt({ x, y })} aria-hidden="true">
              {t(`theme.${place}`)}
            </span>
          ))}
          <ol>
            {entries.map((entry) => (
              <Stop
                entry={entry}
                isNext={entry.night === lastNight}
                onFocus={() => show(entry.night)}
                onPick={() => start(entry.night)}
              />
            ))}
          </ol>
          <Traveller night={lastNight} isByKeeper={entries[lastNight - 1]!.isKeepers} />
        </div>
      </div>
      <Heading />
      <NightCard entry={entries[shown - 1]!} />
      <div class="actions">
        <PracticeSwitch isOn={isPractice} onChange={setPractice} />
        {mayPassBy(profile, MODE, furthestNight) && (
          <Button onPick={() => store.update((it) => passBy(it, MODE, furthestNight))}>
            {t('map.passBy', { night: furthestNight })}
          </Button>
        )}
        <Button sound="menu-back" onPick={() => screens.close()}>
          {t('menu.back')}
        </Button>
      </div>
      {/* It keeps left and right for itself, so it is last in the row, and under no stop. */}
      <DifficultySetting />
      <MenuPrompts>
        <Prompt control="confirm">{t('menu.select')}</Prompt>
        <Prompt control="back">{t('menu.back')}</Prompt>
      </MenuPrompts>
    </Screen>
  );
}

function Heading(): JSX.Element {
  const { t, store } = useApp();
  const { nights, settings } = store.profile.value;
  const inAll = countMedals(nights, MODE);
  const next = MEDALS_FOR_PRIZES.find((count) => count > inAll);
  return (
    <header>
      <h1>{t('map.title')}</h1>
      <p role="status">
        <MedalFigure medal="par" isEarned />
        <b>
          {t('map.medals', {
            difficulty: t(`difficulty.${settings.difficulty}`),
            won: countMedals(nights, MODE, settings.difficulty),
            of: STOPS.length * MEDALS_A_NIGHT,
          })}
        </b>
      </p>
      {next && <small>{t('map.nextPrize', { count: next - inAll })}</small>}
    </header>
  );
}

/** The first player's hero, with a wisp or two behind. */
function Traveller({ night, isByKeeper }: { night: number; isByKeeper: boolean }): JSX.Element {
  const [here, before = { x: -Infinity }] = [STOPS[night - 1]!, STOPS[night - 2]];
  return (
    <span
      class={`traveller ${isByKeeper ? 'by-keeper' : ''}`}
      style={{ ...placedAt(here), '--heading': Math.sign(here.x - before.x) }}
    >
      <Figure layers={FOLLOWING_WISP} />
      <Figure layers={FOLLOWING_WISP} />
      <HeroFigure mouth={2} />
    </span>
  );
}
