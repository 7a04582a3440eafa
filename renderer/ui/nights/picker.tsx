import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MEDALS_A_NIGHT, USUAL_MEDALS } from '../../contract/medals';
import { runOf } from '../../play/run';
import { countMedals, recordOf } from '../../records/night-records';
import { reachIn } from '../../records/reach';
import { hasReached } from '../../records/progress';
import { modeNamed, type ModeName } from '../../runs/catalogue';
import { useApp } from '../app-context';
import { mazeName } from '../maze-name';
import type { Play } from '../presentation';
import { BuildChoice, BuildSummary } from '../widgets/build-choice';
import { Button } from '../widgets/button';
import { Figure } from '../widgets/figure';
import { Icon } from '../widgets/icon';
import { Panel } from '../widgets/panel';
import { PracticeSwitch } from '../widgets/practice-switch';
import { DifficultySetting } from '../widgets/setting';
import { Thumbnail } from '../widgets/thumbnail';
import { useTune } from '../widgets/use-tune';
import { MedalFigure } from './medal';

interface Props {
  /** One with a campaign, whose nights have no feats. */
  mode: ModeName;
  play: Play;
  /** How the switch stands at first. */
  startsInPractice?: boolean;
  /** More buttons. */
  children?: ComponentChildren;
}

/** So few cards fill their rows better four abreast. */
const FEW_NIGHTS = 8;

/** Opens on the night last reached, so that one more press continues from there. */
export function NightPicker({
  mode,
  play,
  startsInPractice = false,
  children,
}: Props): JSX.Element {
  const { t, store } = useApp();
  const [isPractice, setPractice] = useState(startsInPractice);
  const { offer, campaign, keepTally } = modeNamed(mode);
  const { settings, nights } = store.profile.value;
  const { lastNight = 1 } = reachIn(store.profile.value, { mode }) ?? {};
  useTune('title');

  function start(night: number): void {
    const setup = { mode, difficulty: settings.difficulty, firstNight: night };
    play(isPractice ? runOf({ ...setup, lastNight: night }, 'practice') : runOf(setup));
  }

  return (
    <Panel
      title={t(`mode.${mode}`)}
      class="broad"
      actions={
        <>
          <PracticeSwitch isOn={isPractice} onChange={setPractice} />
          {children}
        </>
      }
    >
      {offer.builds.length > 1 && (
        <div class="columns centred">
          <BuildChoice seat={0} />
          <BuildSummary seat={0} />
        </div>
      )}
      <div class={`cards ${offer.nights.length <= FEW_NIGHTS ? 'few' : ''}`}>
        {offer.nights.map((night) => {
          const maze = campaign![night - 1]!.maze;
          const isLocked = !hasReached(store.profile.value, { mode, firstNight: night });
          const name = isLocked
            ? t('nights.locked')
            : maze
              ? mazeName(t, maze)
              : t('nights.generated');
          const picture = maze ? (
            <Thumbnail maze={maze} />
          ) : (
            <Figure layers={[{ art: 'scenes/moon' }]} />
          );
          const { best, earlierBest, medals } = recordOf(
            nights,
            { mode, difficulty: settings.difficulty },
            night,
          );
          const earned = [
            best > 0 && t('tally.best', { score: best }),
            earlierBest > 0 && t('scores.earlierBest', { score: earlierBest }),
            ...USUAL_MEDALS.map((medal) => medals.includes(medal) && t(`medal.${medal}`)),
          ].filter(Boolean);
          return (
            <Button
              class="item card"
              label={[t('game.night', { night }), name, ...earned].join(', ')}
              isFirst={night === lastNight}
              isLocked={isLocked}
              onPick={() => start(night)}
            >
              {isLocked ? <Icon name="lock" /> : picture}
              <span class="badge">{night}</span>
              <small>{name}</small>
              {keepTally && !isLocked && (
                <span class="record">
                  {USUAL_MEDALS.map((medal) => (
                    <MedalFigure medal={medal} isEarned={medals.includes(medal)} />
                  ))}
                  {best > 0 ? (
                    <b>{t('number', { value: best })}</b>
                  ) : (
                    earlierBest > 0 && (
                      <span class="earlier">({t('number', { value: earlierBest })})</span>
                    )
                  )}
                </span>
              )}
            </Button>
          );
        })}
        {keepTally && (
          <div class="medal-count">
            <DifficultySetting />
            <p>
              {t('medal.countOnly', {
                count: countMedals(nights, mode),
                of: offer.nights.length * MEDALS_A_NIGHT,
              })}
            </p>
          </div>
        )}
      </div>
      {!keepTally && <DifficultySetting />}
    </Panel>
  );
}
