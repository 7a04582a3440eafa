import type { EffectName } from '../../../audio/effects';
import { VOICES } from '../../../audio/voices';
import { RUMBLES, type Shake } from '../../../play/rumble';
import type { Varied } from '../../../play/soundtrack';
import { MAX_PLAYERS } from '../../../rules/command';
import type { GameEvent } from '../../../rules/events';
import type { Portrayal } from './portrayal';

export const KEEPER_SOUNDS = {
  'keeper-warned': 'keeper-warns',
  'keeper-shrugged': 'keeper-scoffs',
  'keeper-hurt': 'keeper-hurt',
  'keeper-enraged': 'keeper-enraged',
  'keeper-fell': 'keeper-falls',
} satisfies Partial<Record<GameEvent['type'], EffectName>>;

/** The warning and the opening are the same for all. The rest is in its own voice. */
export function soundOf(
  { sounds, openings, voice }: Portrayal,
  event: GameEvent,
): Varied | undefined {
  if (event.type === 'keeper-struck') return { effect: sounds.strikes };
  if (event.type !== 'keeper-moved')
    return event.type in KEEPER_SOUNDS ? { step: Object.keys(VOICES).indexOf(voice) } : undefined;
  if (openings.includes(event.stance)) return { effect: 'keeper-opens' };
  return event.stance === 'travelling' ? { effect: sounds.travels } : undefined;
}

export function rumblesOf({ type }: GameEvent): Shake[] | undefined {
  const rumble =
    type === 'keeper-struck'
      ? RUMBLES.tick
      : type === 'keeper-hurt'
        ? RUMBLES.bite
        : type === 'keeper-enraged' || type === 'keeper-fell'
          ? { duration: 900, strongMagnitude: 0.7, weakMagnitude: 0.7 }
          : undefined;
  return rumble && Array.from({ length: MAX_PLAYERS }, (_, seat): Shake => [seat, rumble]);
}
