import { PLAYER_COLOURS } from '../../../art/cast';
import { RUMBLES } from '../../../play/rumble';
import { awaitsRescue } from '../../../rules/collisions';
import { WHITE } from '../../../view/effects';
import { lineOfLesson } from '../../presentation/lessons';
import { defineShowing } from '../../presentation/showing';
import { TOGETHER } from '../together';

const RESCUE = { id: 'rescue', art: [{ art: 'places/bubble' }] } as const;

export const TOGETHER_SHOWING = defineShowing(TOGETHER, {
  answer(effects, _, event, at) {
    if (event.type !== 'partner-rescued') return;
    effects.ring(at, PLAYER_COLOURS[event.partner]!, 6);
    effects.burst(at, WHITE, 16, 2.4);
    if (event.points > 0) effects.float(at, String(event.points), PLAYER_COLOURS[event.seat]!, 1.1);
  },
  sounds: { 'partner-rescued': 'rescue' },
  rumblesOf: (event) =>
    event.type === 'partner-rescued' ? [[event.seat, RUMBLES.bite]] : undefined,
  lessons: [
    {
      ...RESCUE,
      rank: 10,
      applies: ({ world }) => world.heroes.some((hero) => awaitsRescue(world, hero)),
      isLearned: ({ world }) => world.events.some(({ type }) => type === 'partner-rescued'),
    },
  ],
  help: (t, { world }) => (world.heroes.length > 1 ? [lineOfLesson(t, RESCUE)] : []),
});
