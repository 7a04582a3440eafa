import type { JSX } from 'preact';
import { runOf } from '../../play/run';
import { Playback } from '../../play/playback';
import { RULES_VERSION } from '../../rules/version';
import { Playhead } from '../../runs/playhead';
import type { Recording } from '../../runs/recording';
import { REPLAY_EXTENSION } from '../../runs/replay-file';
import { useApp } from '../app-context';
import { exportFile } from '../files';
import { clockTime } from '../hud/clock-time';
import type { Kit } from '../kit';
import { play } from '../screens/game';
import { Button } from '../widgets/button';
import { confirm } from '../widgets/confirm';
import { Panel } from '../widgets/panel';
import { useTune } from '../widgets/use-tune';
import { Watch } from './watch';

interface Props {
  kit: Kit;
  recording: Recording;
  bytes: Uint8Array;
}

export function ReplayMenu({ kit, recording, bytes }: Props): JSX.Element {
  const app = useApp();
  const { t, screens } = app;
  const { engine, saver } = kit;
  const { setup, states, rulesVersion } = recording;
  const { mode, difficulty, seed, firstNight, maze } = setup;
  const { score, tick } = states.at(-1)!;
  const title = maze?.name ?? t(`mode.${mode}`);
  useTune('title');

  const watch = (): void => {
    const playback = new Playback(new Playhead(engine, recording, states[0]!.tick));
    app.live.value = playback;
    screens.open('watching', <Watch playback={playback} kit={kit} />);
  };
  // The same seed gives the same land and the same generated mazes.
  const race = (): void =>
    play(
      app,
      { ...runOf({ mode, difficulty, seed, firstNight, maze }), engine, saver, rival: recording },
      { kit },
    );
  const replacesSave = saver && app.store.profile.value.harvest;
  const askFirst = (): void =>
    confirm(app, {
      title: t('pause.restart.ask'),
      detail: t('harvest.replaces'),
      yes: t('replay.race'),
      onYes: race,
    });
  const mayRace = mode !== 'versus' && states[0]!.tick === 0;

  return (
    <Panel title={t('replay.title')}>
      <p class="one-line">
        <bdi>{title}</bdi> · {t(`difficulty.${difficulty}`)}
      </p>
      <p class="streak">
        {t('results.points', { score })} · {clockTime(tick)}
      </p>
      {rulesVersion !== RULES_VERSION && <p class="aside">{t('replay.otherRules')}</p>}
      <Button onPick={watch}>{t('replay.watch')}</Button>
      {mayRace && <Button onPick={replacesSave ? askFirst : race}>{t('replay.race')}</Button>}
      <Button onPick={() => void exportFile(app, `${title} ${score}${REPLAY_EXTENSION}`, bytes)}>
        {t('workshop.export')}
      </Button>
    </Panel>
  );
}
