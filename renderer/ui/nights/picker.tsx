import type { JSX } from 'preact';
import { MODES, type ModeName } from '../../modes/registry';
import { runOf } from '../../play/run';
import { useApp } from '../app-context';
import { mazeName } from '../maze-name';
import type { Play } from '../presentation';
import { BuildChoice, BuildSummary } from '../widgets/build-choice';
import { Button } from '../widgets/button';
import { Figure } from '../widgets/figure';
import { Icon } from '../widgets/icon';
import { Panel } from '../widgets/panel';
import { Thumbnail } from '../widgets/thumbnail';
import { useTune } from '../widgets/use-tune';

interface Props {
  /** One with a campaign. */
  mode: ModeName;
  play: Play;
  isPractice?: boolean;
}

/** So few cards fill their rows better four abreast. */
const FEW_NIGHTS = 8;

/** Opens on the night last reached, so that one more press continues from there. */
export function NightPicker({ mode, play, isPractice }: Props): JSX.Element {
  const { t, store } = useApp();
  const { offer, campaign } = MODES[mode];
  const { progress, settings } = store.profile.value;
  const { lastNight = 1, furthestNight = 1 } = progress[mode] ?? {};
  useTune('title');

  function start(night: number): void {
    const setup = { mode, difficulty: settings.difficulty, firstNight: night };
    play(isPractice ? runOf({ ...setup, lastNight: night }, 'practice') : runOf(setup));
  }

  return (
    <Panel title={t(isPractice ? 'mode.practice' : `mode.${mode}`)} class="broad">
      {offer.builds.length > 1 && (
        <div class="columns centred">
          <BuildChoice seat={0} />
          <BuildSummary seat={0} />
        </div>
      )}
      <div class={`cards ${offer.nights.length <= FEW_NIGHTS ? 'few' : ''}`}>
        {offer.nights.map((night) => {
          const maze = campaign!.mazes[night - 1];
          const isLocked = night > furthestNight;
          const name = isLocked
            ? t('nights.locked')
            : maze
              ? mazeName(t, maze)
              : t('nights.generated');
          const picture = maze ? (
            <Thumbnail maze={maze} />
          ) : (
            <Figure layers={[{ art: 'harvest/moon' }]} />
          );
          return (
            <Button
              class="item card"
              label={`${t('game.night', { night })}, ${name}`}
              isFirst={night === lastNight}
              isLocked={isLocked}
              onPick={() => start(night)}
            >
              {isLocked ? <Icon name="lock" /> : picture}
              <span class="badge">{night}</span>
              <small>{name}</small>
            </Button>
          );
        })}
      </div>
    </Panel>
  );
}
