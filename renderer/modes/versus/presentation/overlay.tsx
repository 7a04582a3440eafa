import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { candled } from '../../../mechanics/turf/candles';
import { stakesOf } from '../../../mechanics/turf/claims';
import { TURF } from '../../../mechanics/turf/turf';
import { DASH } from '../../../mechanics/tag/dash';
import type { LiveGame } from '../../../play/live-game';
import { Session } from '../../../play/session';
import { seconds } from '../../../rules/units';
import type { World } from '../../../rules/world';
import { useApp } from '../../../ui/app-context';
import { Banner } from '../../../ui/nights/banner';
import { Figure } from '../../../ui/widgets/figure';
import { Prompt } from '../../../ui/widgets/prompt';
import { useGameValue } from '../../../ui/widgets/use-game-value';
import { arenaName } from './arena-name';
import { colourOf } from './figures';
import { ART_OF_RULES } from './help';

/** Each hint in turn has this long. That of the candles is for those of a match's first minute or so. */
const HINT_TICKS = seconds(9);
const CANDLES_HINTED_UNTIL = seconds(90);
const NEWS_TICKS = seconds(3);

const OPENING_HINTS = ['claim', 'dash', 'cluster', 'seize'] as const;

type HintName = (typeof OPENING_HINTS)[number] | 'candles' | 'stakes';

const HERO_HINTS: readonly (HintName | null)[] = ['claim', 'cluster'];

/** While the computer is the hero, everyone who reads is a ghost. */
function hintFor({ game, standIns }: Session): HintName | null {
  const hint = hintIn(game);
  return HERO_HINTS.includes(hint) && standIns.skillAt(game.heroes[0]!.seat) ? 'dash' : hint;
}

function hintIn(game: World): HintName | null {
  const [turf, turn] = [TURF.in(game), Math.floor(game.clock / HINT_TICKS)];
  if (!turf) return turn === 0 ? 'dash' : null;
  if (turn < OPENING_HINTS.length) return OPENING_HINTS[turn]!;
  if (stakesOf(turf) > 1 && game.clock % turf.tuning.raiseTicks < NEWS_TICKS) return 'stakes';
  return game.clock < CANDLES_HINTED_UNTIL && candled(turf).length > 0 ? 'candles' : null;
}

/** The words that begin and end a match, and reminders of its rules. */
export function Overlay({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const seat = useGameValue(live, ({ heroes }) => heroes[0]!.seat);
  const hint = useGameValue(live, () => (live instanceof Session ? hintFor(live) : null));
  const player = seat + 1;
  useLayoutEffect(() => (live instanceof Session ? dashByMouse(live) : undefined), [live]);
  return (
    <div class="match-words" style={colourOf(seat)}>
      <Banner
        live={live}
        title={arenaName(t, live.game.plan.maze)}
        opening={t('versus.starts', { player })}
        ending={t('versus.wins', { player })}
      />
      <p class="unseen" role="status">
        {t('versus.isHero', { player })}
      </p>
      {hint && (
        <div class="tutor">
          <p>
            <Hint hint={hint} game={live.game} />
          </p>
        </div>
      )}
    </div>
  );
}

function Hint({ hint, game }: { hint: HintName; game: World }): JSX.Element {
  const { t } = useApp();
  const turf = TURF.in(game);
  if (hint === 'dash' || !turf)
    return (
      <Prompt control="extra" byMouse="rightClick">
        {t(turf ? 'versus.dashToCut' : 'versus.dash')}
      </Prompt>
    );
  return (
    <>
      <Figure layers={ART_OF_RULES[hint]} />{' '}
      {hint === 'stakes'
        ? t('versus.stakes', { stakes: stakesOf(turf) })
        : t(`versus.rule.${hint}`)}
    </>
  );
}

/** The mouse's other button is its Special, until the returned function is called. */
function dashByMouse(session: Session): () => void {
  const { seating, flow } = session;
  const press = (event: MouseEvent): void => {
    if (!flow.is('playing')) return;
    event.preventDefault();
    session.order(seating.seatOf('pointer') ?? seating.taken[0]!, { action: DASH });
  };
  addEventListener('contextmenu', press);
  return () => removeEventListener('contextmenu', press);
}
