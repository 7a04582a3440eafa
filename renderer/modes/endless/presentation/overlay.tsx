/** Round the maze: the hand, the Special button, and the words that begin a night. */
import type { JSX } from 'preact';
import { placeOfTheme, themeOf } from '../../../art/themes';
import type { Maze } from '../../../maze/maze';
import type { LiveGame } from '../../../play/live-game';
import { Session } from '../../../play/session';
import type { Translate } from '../../../text/translator';
import { useApp } from '../../../ui/app-context';
import { Banner } from '../../../ui/nights/banner';
import { useGameValue } from '../../../ui/widgets/use-game-value';
import { seconds } from '../../../rules/units';
import { isSpecial } from '../rules/cards/deck';
import type { Endless } from '../rules/state';
import { CardFigure, Hand } from './hand';
import { SpecialButtons } from './special-buttons';

const REMINDER_TICKS = seconds(3);

/** A generated maze has only a number for a name. */
export function placeName(t: Translate, maze: Maze): string {
  return t(`theme.${placeOfTheme(themeOf(maze))}`);
}

export function Overlay({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  useGameValue(live, ({ night }) => night);
  const isDark = useGameValue(live, (game) => {
    const { tuning, clock, duskAt, phase } = game as Endless;
    return tuning.darkness !== null && clock > duskAt && phase !== 'cleared';
  });
  const game = live.game as Endless;
  const special = game.hand.find(isSpecial);
  return (
    <>
      <Banner live={live} title={placeName(t, game.plan.maze)} />
      <div class={`beside-maze ${isDark ? 'dark' : ''}`}>
        <Hand key={game.night} game={game} />
        {special && live instanceof Session && <SpecialButtons session={live} special={special} />}
      </div>
      <NewCard live={live} />
    </>
  );
}

/** It is how someone watching a replay, or a player who did not pick, learns what was taken. */
function NewCard({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const name = useGameValue(live, (game) => {
    const { hand, clock, duskAt, night } = game as Endless;
    return clock - duskAt < REMINDER_TICKS ? (hand[night - 2] ?? null) : null;
  });
  return (
    <div class="tutor introduction new-card" role="status">
      {name && (
        <p key={name}>
          <CardFigure name={name} /> <b>{t(`card.${name}`)}</b> {t(`card.${name}.does`)}
        </p>
      )}
    </div>
  );
}
