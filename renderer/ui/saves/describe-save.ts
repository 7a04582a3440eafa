/** What a saved game is, and what beginning another would cost. */
import type { App } from '../../app/app';
import { FileError } from '../../formats/file-error';
import { SAVED_GAME } from '../../records/saved-games';
import { rankingOf } from '../../records/tables';
import { modeNamed } from '../../runs/catalogue';
import { parseSavedGame, type SavedGame } from '../../runs/saved-game';
import type { Translate } from '../../text/translator';
import { describeOptions } from '../game-title';
import { clockTime } from '../hud/clock-time';
import { confirm } from '../widgets/confirm';

type Described = SavedGame & { rival?: string };

/** Empty for one that cannot be read. */
export function describeSave(t: Translate, saved: Described): string {
  return factsOf(t, saved).join(' · ');
}

/** Only how far it has got. */
export function summariseSave(t: Translate, saved: Described): string {
  return factsOf(t, saved).slice(0, 2).join(' · ');
}

function factsOf(t: Translate, saved: Described): string[] {
  try {
    const { setup, states } = parseSavedGame(saved);
    const { night, tick, score, heroes } = states.at(-1)!;
    const { isOneNight } = rankingOf(modeNamed(setup.mode), night);
    return [
      !isOneNight && t('game.night', { night }),
      clockTime(tick),
      t('results.points', { score }),
      ...describeOptions(t, modeNamed(setup.mode), setup.options),
      t(`difficulty.${setup.difficulty}`),
      heroes.length > 1 && t('scores.players', { count: heroes.length }),
      saved.rival && t('saving.race'),
    ]
      .filter((fact) => typeof fact === 'string')
      .filter(Boolean);
  } catch (error) {
    if (error instanceof FileError) return [];
    throw error;
  }
}

/** One that storage has refused is only in memory, and is not called saved. */
export function costOfReplacing({ t, store }: App, saved: SavedGame): string {
  const hasFailed = store.stateOf(SAVED_GAME, saved.id) === 'failed';
  return t(hasFailed ? 'saving.replacesUnsaved' : 'saving.replaces');
}

/** Begins at once, if there is nothing to replace. */
export function askToReplace(
  app: App,
  saved: SavedGame | undefined,
  yes: string,
  begin: () => void,
): void {
  if (!saved) return begin();
  const { t } = app;
  confirm(app, {
    title: t('pause.restart.ask'),
    detail: costOfReplacing(app, saved),
    subject: describeSave(t, saved),
    yes,
    onYes: begin,
  });
}
