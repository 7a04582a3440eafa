import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Problem } from '../../maze/problem';
import { Playback } from '../../play/playback';
import { runOf } from '../../play/run';
import { entryOfFriend, noteExported, type Welcome } from '../../records/friends';
import { isRanked } from '../../records/ranked';
import { savedGamesOf } from '../../records/saved-games';
import { recentGames, scoresEverFor } from '../../records/scores';
import { today } from '../../records/today';
import { modeNamed } from '../../runs/catalogue';
import { Playhead } from '../../runs/playhead';
import type { Recording } from '../../runs/recording';
import { REPLAY_EXTENSION, withLabel } from '../../runs/replay-file';
import { isOffered, needsKit } from '../../runs/setup';
import { hasTodaysPlans } from '../../runs/verify';
import { describeProblem } from '../../text/translator';
import { useApp } from '../app-context';
import { exportFile } from '../export-file';
import { describeOptions, gameTitle } from '../game-title';
import { clockTime } from '../hud/clock-time';
import { withPresentation } from '../load-presentation';
import { askToReplace } from '../saves/describe-save';
import { play } from '../screens/game';
import { Button } from '../widgets/button';
import { Panel } from '../widgets/panel';
import { useTune } from '../widgets/use-tune';
import { writtenDate } from '../written-date';
import { FriendButtons, FriendStatus } from './friend';
import { watch } from './watch';

interface Props {
  recording: Recording;
  bytes: Uint8Array;
  /** Why its score cannot be vouched for. */
  doubt: Problem | null;
  /** `null` if it is in doubt. */
  whose: Welcome | null;
  /** On the shelf, unless it has come as a file. */
  id?: string;
}

export function ReplayMenu({ recording, bytes, doubt, whose, id }: Props): JSX.Element {
  const app = useApp();
  const { t, store, preferences } = app;
  const { setup, states } = recording;
  const { mode, difficulty, seed, firstNight, maze, pack, options } = setup;
  const { score, tick } = states.at(-1)!;
  const title = (maze ?? pack)?.name ?? gameTitle(t, mode, firstNight);
  const date = modeNamed(mode).dateOf?.(seed);
  const friend = typeof whose === 'string' ? null : whose;
  useTune('title');

  const begin = (): void =>
    withPresentation(app, mode, (presentation) => {
      const playback = new Playback(new Playhead(recording, states[0]!.tick));
      watch(app, { playback, presentation, isInDoubt: doubt !== null });
    });
  const [replaces] = savedGamesOf(store, mode);
  // The same seed gives the same land and the same generated mazes.
  const race = (): void =>
    play(app, {
      ...runOf({ mode, difficulty, seed, firstNight, maze, pack, ...(options && { options }) }),
      rival: recording,
      replaces,
    });
  const canBeBegun = isOffered(setup) && !needsKit(setup) && !modeNamed(mode).contest;
  const isWhole = !doubt && canBeBegun && states[0]!.tick === 0;
  // A file has been verified just now. What is on the shelf may be from an earlier release.
  const mayRace = useMemo(() => isWhole && (!id || hasTodaysPlans(recording)), [recording]);
  const caveat = !isRanked(store, setup, true)
    ? 'race.unranked'
    : date && date !== today() && 'race.noStreak';

  async function exportIt(): Promise<void> {
    const entry = friend
      ? entryOfFriend(store, friend)
      : [...scoresEverFor(store, setup), ...recentGames(store)].find((it) => it.id === id);
    const name = [title, date, entry?.name, !doubt && `${score}`].filter(Boolean).join(' ');
    const isSaved = await exportFile(
      app,
      name + REPLAY_EXTENSION,
      entry ? withLabel(bytes, { ...entry, date: friend ? entry.playedOn : entry.date }) : bytes,
    );
    if (isSaved && whose === 'own') noteExported(store, recording);
  }

  return (
    <Panel title={t('replay.title')} class="wide">
      <p class="one-line">
        <bdi>{title}</bdi> · {date && `${writtenDate(date, preferences.value.language)} · `}
        {[...describeOptions(t, modeNamed(mode), options), t(`difficulty.${difficulty}`)].join(
          ' · ',
        )}
      </p>
      <p class="streak">
        {doubt ? t('replay.unchecked') : t('results.points', { score })} · {clockTime(tick)}
      </p>
      {doubt && <p class="aside">{describeProblem(t, doubt)}</p>}
      {friend && <FriendStatus friend={friend} difficulty={difficulty} />}
      {typeof whose === 'string' && !id && <p class="aside">{t(`friend.${whose}`)}</p>}
      <Button onPick={begin}>{t('replay.watch')}</Button>
      {mayRace && (
        <Button onPick={() => askToReplace(app, replaces, t('replay.race'), race)}>
          {t('replay.race')}
        </Button>
      )}
      {isWhole && !mayRace && <p class="aside">{t('race.earlierRules')}</p>}
      {mayRace && caveat && <p class="aside">{t(caveat)}</p>}
      <Button onPick={() => void exportIt()}>{t('workshop.export')}</Button>
      {friend && <FriendButtons friend={friend} />}
    </Panel>
  );
}
