/** What a player has, as one plain object for a test to set up or look at. */
import { documentName, formatDocument } from '../../renderer/records/document-kind';
import { layoutsOf, OWN_MAZE } from '../../renderer/records/own-mazes';
import { newProfile, PROFILE } from '../../renderer/records/profile';
import { setReach } from '../../renderer/records/reach';
import { SAVED_GAME } from '../../renderer/records/saved-games';
import { SCORES } from '../../renderer/records/scores';

/**
 * localStorage for a player. `change` edits a profile that also has their scores, mazes and saves,
 * and whose `progress` counts nights as the menus do.
 */
export function storageFor(change) {
  const all = { ...newProfile(), scores: {}, mazes: [], deletedMazes: [], savedGames: {} };
  change(all);
  const counted = Object.entries(all.progress);
  all.progress = {};
  for (const [mode, reach] of counted) setReach(all, { mode }, reach);
  const items = {};
  const put = (kind, key, value) =>
    (items[`hallowmaze.${documentName(kind, key)}`] = formatDocument(kind, value));
  put(PROFILE, '', all);
  for (const [table, entries] of Object.entries(all.scores))
    put(SCORES, table.replace('/', '-'), { entries });
  for (const list of [all.mazes, all.deletedMazes])
    list.forEach((own, index) => {
      const listed = { place: list.length - index, isDeleted: list !== all.mazes };
      put(OWN_MAZE, own.id, { earlierLayouts: [], ...own, ...listed, layouts: layoutsOf(own) });
    });
  for (const [mode, game] of Object.entries(all.savedGames))
    put(SAVED_GAME, game.id, { ...game, mode, ticks: 0, isCopy: false });
  return items;
}

/** The other way round, with the furthest save of each mode. */
export function playerIn(items) {
  const all = (kind) =>
    Object.entries(items).flatMap(([key, text]) => {
      const [, id] = new RegExp(`^hallowmaze\\.${kind.name}-([^.]+)$`).exec(key) ?? [];
      return id ? [{ ...JSON.parse(text), id }] : [];
    });
  const mazes = all(OWN_MAZE).sort((a, b) => b.place - a.place);
  const games = all(SAVED_GAME).sort((a, b) => a.ticks - b.ticks);
  return {
    ...JSON.parse(items['hallowmaze.profile'] ?? formatDocument(PROFILE, newProfile())),
    scores: Object.fromEntries(
      all(SCORES).map(({ id, entries }) => [id.replace(/-(\w+)$/, '/$1'), entries]),
    ),
    mazes: mazes.filter(({ isDeleted }) => !isDeleted),
    deletedMazes: mazes.filter(({ isDeleted }) => isDeleted),
    savedGames: Object.fromEntries(games.map((game) => [game.mode, game])),
  };
}
