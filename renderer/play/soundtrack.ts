/** Which sounds and music go with what happens in a game. */
import type { EffectName } from '../audio/effects';
import type { SoundSystem } from '../audio/sound-system';
import { type Overlay, TOP_LAYER } from '../audio/layers';
import type { MazeTune } from '../audio/tunes';
import { awaitsRescue } from '../rules/collisions';
import type { CoreEvent, GameEvent } from '../rules/events';
import { isInPlay, type World } from '../rules/world';
import { centreOf } from '../rules/movement';
import { seconds, STEPS_PER_TILE } from '../rules/units';

export type EffectTable<E extends GameEvent> = Record<E['type'], EffectName | null>;

export interface Varied {
  effect?: EffectName;
  step?: number;
}

/** What a mode adds to the sounds of the core. */
export interface Soundtrack<G extends World = World> {
  /** `null` silences one of the core's. */
  effects: Partial<EffectTable<GameEvent>>;
  /** For an event whose sound depends on more than its type: the sound, or its place in a run. */
  vary?(event: GameEvent, game: G): Varied | undefined;
  /** How many layers of the tune are heard, from 0 to 3. All of them, if this is absent. */
  layersOf?(game: G): number;
  /** Besides the fright's, which every mode has. */
  overlaysOf?(game: G): Overlay[];
  isMuffled?(game: G): boolean;
  tuneOf(game: G): MazeTune;
  /** From 0 to 1. */
  urgencyOf(game: G): number;
}

const CORE_EFFECTS: Soundtrack['effects'] = {
  ready: 'ready',
  'sweet-eaten': 'sweet',
  'pumpkin-eaten': 'pumpkin',
  'fright-ending': 'fright-ending',
  'ghost-bitten': 'bite',
  'ghost-released': 'ghost-released',
  'ghost-revived': 'ghost-revived',
  'hero-caught': 'caught',
  'hero-faded': 'death',
  'hero-arrived': 'join',
  'hero-leapt': 'leap',
  'hero-shrugged': 'shrug',
  'tiles-changed': null,
  'extra-life': 'extra-life',
  'night-cleared': 'night-cleared',
} satisfies EffectTable<CoreEvent>;

/** How far to one side a sound at the edge of the maze is heard. */
const WIDEST_PAN = 0.6;
/** The sting of being caught comes first, then the wail. */
const WAIL_DELAY_TICKS = seconds(0.45);
/** A fright's layer waits for a beat to leave on, so it is let go early: late, it would promise safety. */
const FRIGHT_LEAD_TICKS = seconds(0.5);

export function playSounds(sound: SoundSystem, soundtrack: Soundtrack, game: World): void {
  const { maze } = game.board;
  for (const event of game.events) {
    const varied = soundtrack.vary?.(event, game);
    const table = event.type in soundtrack.effects ? soundtrack.effects : CORE_EFFECTS;
    const effect = varied?.effect ?? table[event.type];
    if (!effect) continue;
    const at = 'tile' in event ? centreOf(maze, event.tile) : 'at' in event ? event.at : null;
    const pan = at ? ((2 * at.x) / (maze.width * STEPS_PER_TILE) - 1) * WIDEST_PAN : 0;
    const step = event.type === 'ghost-bitten' ? event.run : game.sweetsAtStart - game.sweetsLeft;
    sound.play(effect, {
      pan,
      step: varied?.step ?? (effect === 'bite' || effect === 'sweet' ? step : 0),
    });
  }
  const wailing = game.heroes.find(({ caughtAt }) => caughtAt === game.tick - WAIL_DELAY_TICKS);
  if (wailing) sound.play(awaitsRescue(game, wailing) ? 'help' : 'death');
  playMusic(sound, soundtrack, game);
}

function playMusic(sound: SoundSystem, soundtrack: Soundtrack, game: World): void {
  const overlays = soundtrack.overlaysOf?.(game) ?? [];
  sound.setUrgency(soundtrack.urgencyOf(game));
  sound.setLayers(
    soundtrack.layersOf?.(game) ?? TOP_LAYER,
    isFrightHeard(game) ? [...overlays, 'fright'] : overlays,
  );
  sound.setMuffled(isInPlay(game) && (soundtrack.isMuffled?.(game) ?? false));
  sound.setTune(isInPlay(game) ? soundtrack.tuneOf(game) : null);
}

function isFrightHeard({ ghosts, frightEndsAt, clock }: World): boolean {
  return frightEndsAt - clock > FRIGHT_LEAD_TICKS && ghosts.some(({ frightened }) => frightened);
}
