/** What can be done with a friend's score. */
import type { JSX } from 'preact';
import type { App } from '../../app/app';
import {
  entryOfFriend,
  nameFriend,
  removeFriend,
  stateOfFriend,
  type Friend,
} from '../../records/friends';
import { NAME_LENGTH } from '../../records/profile';
import type { Difficulty } from '../../rules/tuning';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { confirm } from '../widgets/confirm';
import { Icon } from '../widgets/icon';
import { Panel } from '../widgets/panel';
import { askForText } from '../widgets/text-entry';

export function askToNameFriend(app: App, friend: Friend): void {
  const { t, store } = app;
  askForText(app, t('signing.who'), entryOfFriend(store, friend)?.name ?? '', NAME_LENGTH, (name) =>
    nameFriend(store, friend, name),
  );
}

/** Another window may remove the score while this is up. */
export function FriendStatus({
  friend,
  difficulty,
}: {
  friend: Friend;
  difficulty: Difficulty;
}): JSX.Element | null {
  const { t, store } = useApp();
  const entry = entryOfFriend(store, friend);
  const state = stateOfFriend(store, friend);
  if (!entry) return null;
  return (
    <>
      <p class="friend-name">
        <Icon name="friend" />
        <bdi class="one-line">{entry.name || t('friend.nameless')}</bdi>
      </p>
      <p role="status" class={state === 'failed' ? 'problem' : 'aside'}>
        {t(state === 'saving' ? 'saving.underWay' : `friend.${state}`, {
          difficulty: t(`difficulty.${difficulty}`),
        })}
      </p>
    </>
  );
}

export function FriendButtons({ friend }: { friend: Friend }): JSX.Element | null {
  const app = useApp();
  const { t, store, screens } = app;
  const askToRemove = (): void =>
    confirm(app, {
      title: t('friend.remove.ask'),
      detail: t('friend.remove.detail'),
      yes: t('friend.remove'),
      onYes() {
        screens.close();
        removeFriend(store, friend);
      },
    });
  if (!entryOfFriend(store, friend)) return null;
  return (
    <div class="row">
      <Button onPick={() => askToNameFriend(app, friend)}>{t('signing.rename')}</Button>
      <Button onPick={askToRemove}>{t('friend.remove')}</Button>
    </div>
  );
}

/** With its replay lost, the score can still be named or removed. */
export function FriendWithoutReplay({ friend }: { friend: Friend }): JSX.Element {
  const { t } = useApp();
  return (
    <Panel title={t('replay.title')} class="wide" startsOnBack>
      <p class="problem">{t('problem.replayMissing')}</p>
      <FriendButtons friend={friend} />
    </Panel>
  );
}
