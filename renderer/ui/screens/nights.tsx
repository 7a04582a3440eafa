import type { JSX } from 'preact';
import { runOf, type Campaign } from '../../play/run';
import { useApp } from '../app-context';
import { CAMPAIGN_MAZES, mazeName } from '../maze-name';
import { BuildChoice, BuildSummary } from '../widgets/build-choice';
import { Button } from '../widgets/button';
import { Icon } from '../widgets/icon';
import { Panel } from '../widgets/panel';
import { Thumbnail } from '../widgets/thumbnail';
import { useTune } from '../widgets/use-tune';
import { play } from './game';

/** Opens on the night last reached, so that one more press continues from there. */
export function Nights({
  campaign,
  isPractice,
}: {
  campaign: Campaign;
  isPractice?: boolean;
}): JSX.Element {
  const app = useApp();
  const { t } = app;
  const { progress, settings } = app.store.profile.value;
  const { lastNight = 1, furthestNight = 1 } = progress[campaign] ?? {};
  useTune('title');

  function start(night: number): void {
    const setup = { mode: campaign, difficulty: settings.difficulty, firstNight: night };
    play(app, isPractice ? runOf({ ...setup, lastNight: night }, 'practice') : runOf(setup));
  }

  return (
    <Panel title={t(isPractice ? 'mode.practice' : `mode.${campaign}`)} class="broad">
      {campaign === 'rooftops' && (
        <div class="columns centred">
          <BuildChoice seat={0} />
          <BuildSummary seat={0} />
        </div>
      )}
      <div class={`cards ${campaign}`}>
        {CAMPAIGN_MAZES[campaign].map((maze, index) => {
          const night = index + 1;
          const isLocked = night > furthestNight;
          const name = isLocked ? t('nights.locked') : mazeName(t, maze);
          return (
            <Button
              class="item card"
              label={`${t('game.night', { night })}, ${name}`}
              isFirst={night === lastNight}
              isLocked={isLocked}
              onPick={() => start(night)}
            >
              {isLocked ? <Icon name="lock" /> : <Thumbnail maze={maze} />}
              <span class="badge">{night}</span>
              <small>{name}</small>
            </Button>
          );
        })}
      </div>
    </Panel>
  );
}
