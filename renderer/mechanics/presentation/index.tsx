import dawn from '../../../assets/art/backdrops/dawn.svg?url';
import { Banner } from '../../ui/nights/banner';
import type { Presentation } from '../../ui/presentation';
import { helpOf } from './help';
import { Hud } from './hud';
import { landscapeOf } from './landscape';
import { lessonsOf } from './lessons';
import { showingsIn, type Showing } from './showing';
import { soundtrackOf } from './soundtrack';
import { Tutor, type Reminder } from './tutor';

/** All but its menu, for a mode whose nights are lists of those mechanics. */
export function presentationOf(
  showings: readonly Showing[],
  reminders: readonly Reminder[] = [],
): Omit<Presentation, 'open'> {
  const hints = [...lessonsOf(showings), ...reminders];
  return {
    landscape: landscapeOf(showings),
    soundtrack: soundtrackOf(showings),
    captioned: showings.flatMap(({ captioned = [] }) => captioned),
    rumblesOf: (event) => showings.flatMap((it) => it.rumblesOf?.(event) ?? []),
    Hud: (props) => <Hud {...props} showings={showings} />,
    Overlay: Banner,
    Tutor: ({ session }) => <Tutor live={session} hints={hints} />,
    specialOf: (game) =>
      showingsIn(showings, game)
        .flatMap(([it, self]) => it.special?.(self) ?? [])
        .at(-1),
    helpOf: (t, game) => helpOf(showings, t, game),
    backdropOf: ({ phase }) => (phase === 'won' ? dawn : undefined),
    epilogueOf(t, game) {
      if (game.phase !== 'won') return t('results.reached', { night: game.night });
      const said = showingsIn(showings, game).flatMap(([it, self]) => it.epilogue?.(self) ?? []);
      return t(said.at(-1) ?? 'results.dawn');
    },
  };
}
