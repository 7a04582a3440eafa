/**
 * Other people's scores, taken from their replays. They are documents of their own, beside the tables
 * that they are shown in, so that nothing which reads the player's scores can take one for the player's.
 */
import { strToU8 } from 'fflate';
import { checksum } from '../formats/checksum';
import { cutTo } from '../maze/names';
import { isFinished } from '../contract/mode';
import { MODES } from '../modes/registry';
import type { Recording } from '../runs/recording';
import { formatReplay, parseReplay, type ReplayLabel } from '../runs/replay-file';
import { courseFor } from '../runs/setup';
import { isInStrangeMazes } from './maze-tables';
import { union } from './merging';
import { EXPORTS_REMEMBERED, NAME_LENGTH } from './profile';
import {
  enterScore,
  FRIENDS,
  friendsOn,
  notesOn,
  recentGames,
  scoresEverFor,
  type ScoreEntry,
} from './scores';
import type { Store } from './store';
import { tableFor } from './tables';
import { today } from './today';
import type { SaveState } from './write-queue';

/** Where a friend's score is. */
export interface Friend {
  table: string;
  id: string;
}

/** Where a replay's score is, or why it is not among friends' scores. */
export type Welcome = Friend | 'own' | 'noTable' | 'contest' | 'tooLow';

/** The same for every file of one game, whoever has named it and whichever version wrote it. */
function fingerprintOf({ setup, spells, states }: Recording): string {
  const { tick, score } = states.at(-1)!;
  const moves = spells.map(({ from, commands }) => [from, commands.map((it) => it?.dir)]);
  const text = JSON.stringify([setup.seed, setup.difficulty, setup.firstNight, tick, moves]);
  return `${score}-${checksum(strToU8(text)).toString(36).padStart(7, '0')}`;
}

/** So that it is still known for the player's own once its score has left every list. */
export function noteExported(store: Store, recording: Recording): void {
  store.update((profile) => {
    const latestFirst = union([fingerprintOf(recording)], profile.exported);
    profile.exported = latestFirst.slice(0, EXPORTS_REMEMBERED);
  });
}

async function isOwn(store: Store, recording: Recording): Promise<boolean> {
  const fingerprint = fingerprintOf(recording);
  if (store.profile.peek().exported.includes(fingerprint)) return true;
  const recent = recentGames(store).filter(({ mode }) => mode === recording.setup.mode);
  for (const { id, score } of [...scoresEverFor(store, recording.setup), ...recent]) {
    if (score !== recording.states.at(-1)!.score) continue;
    const shelved = await store.replays
      .read(id)
      .then((bytes) => bytes && fingerprintOf(parseReplay(bytes)))
      .catch(() => null);
    // With its replay gone, the very same score is all that there is to go by.
    if (shelved === null || shelved === fingerprint) return true;
  }
  return false;
}

/** For a replay that has been vouched for. */
export async function welcomeFriend(
  store: Store,
  recording: Recording,
  { name = '', speed = 100, date: playedOn }: ReplayLabel,
): Promise<Welcome> {
  const { setup, states, looks } = recording;
  const { score, night, heroes } = states.at(-1)!;
  if (await isOwn(store, recording)) return 'own';
  if (MODES[setup.mode].contest) return 'contest';
  if (isInStrangeMazes(store, setup)) return 'noTable';

  const friend = { table: tableFor(setup), id: `friend-${fingerprintOf(recording)}` };
  const earlier = store.latest(FRIENDS, friend.table)?.entries.find(({ id }) => id === friend.id);
  const entry = {
    id: friend.id,
    name: cutTo(name, NAME_LENGTH),
    look: looks[heroes[0]?.seat ?? 0]!,
    score,
    night,
    players: Math.max(...states.map((state) => state.heroes.length)),
    speed,
    date: MODES[setup.mode].dateOf?.(setup.seed) ?? today(),
    ...(playedOn && { playedOn }),
    isFinished: isFinished(states.at(-1)!, courseFor(setup)),
    ...notesOn(setup, states.at(-1)!),
  };
  if (!earlier) enterScore(store, friend.table, entry, FRIENDS);
  else if (earlier.name === '') nameFriend(store, friend, entry.name);
  if (!entryOfFriend(store, friend)) return 'tooLow';
  store.replays.keep(friend.id, formatReplay(recording));
  return friend;
}

export function entryOfFriend(store: Store, { table, id }: Friend): ScoreEntry | undefined {
  return friendsOn(store, table).find((entry) => entry.id === id);
}

/** Whether both the score and its replay have reached storage. */
export function stateOfFriend(store: Store, { table, id }: Friend): SaveState {
  const states = [store.stateOf(FRIENDS, table), store.replays.stateOf(id)];
  return states.includes('failed') ? 'failed' : states.includes('saving') ? 'saving' : 'saved';
}

export function nameFriend(store: Store, { table, id }: Friend, name: string): void {
  changeFriends(store, table, (all) => all.map((it) => (it.id === id ? { ...it, name } : it)));
}

export function removeFriend(store: Store, { table, id }: Friend): void {
  changeFriends(store, table, (all) => all.filter((it) => it.id !== id));
}

/** An emptied list stays, so that another window can tell what was taken out of it. */
function changeFriends(
  store: Store,
  table: string,
  next: (all: ScoreEntry[]) => ScoreEntry[],
): void {
  store.change(FRIENDS, table, (friends) => friends && { entries: next(friends.entries) });
}
