/** Round the maze: the hand, and the words that begin a night. */
import type { JSX } from 'preact';
import { placeOfTheme, themeOf } from '../../../art/themes';
import type { Maze } from '../../../maze/maze';
import { HAND } from '../../../mechanics/cards/cards';
import { handOf } from '../../../mechanics/cards/deck';
import { DARKNESS } from '../../../mechanics/darkness/darkness';
import type { LiveGame } from '../../../play/live-game';
import { seconds, type Ticks } from '../../../rules/units';
import type { World } from '../../../rules/world';
import type { Translate } from '../../../text/translator';
import { useApp } from '../../../ui/app-context';
import { Banner } from '../../../ui/nights/banner';
import { useGameValue } from '../../../ui/widgets/use-game-value';
import { CardFigure, Hand } from './hand';

const REMINDER_TICKS = seconds(3);

const sinceDusk = (game: World): Ticks => game.clock - HAND.of(game).state.duskAt;

/** A generated maze has only a number for a name. */
export function placeName(t: Translate, maze: Maze): string {
  return t(`theme.${placeOfTheme(themeOf(maze))}`);
}

export function Overlay({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  useGameValue(live, ({ night }) => night);
  const isDark = useGameValue(
    live,
    (game) => DARKNESS.in(game) !== undefined && sinceDusk(game) > 0 && game.phase !== 'cleared',
  );
  const { game } = live;
  const cards = HAND.of(game);
  return (
    <>
      <Banner live={live} title={placeName(t, game.plan.maze)} />
      <div class={`beside-maze ${isDark ? 'dark' : ''}`}>
        <Hand key={game.night} cards={cards} />
      </div>
      <NewCard live={live} />
    </>
  );
}

/** It is how someone watching a replay, or a player who did not pick, learns what was taken. */
function NewCard({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const name = useGameValue(live, (game) =>
    sinceDusk(game) < REMINDER_TICKS ? (handOf(HAND.of(game))[game.night - 2] ?? null) : null,
  );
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
