/** Which sounds and music go with what happens in a game. */
import type { EffectName } from '../audio/effects';
import type { SoundSystem } from '../audio/sound-system';
import { TOP_LAYER } from '../audio/layers';
import type { TuneName } from '../audio/tunes';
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
  isMuffled?(game: G): boolean;
  /** While nobody is frightened. */
  tuneOf(game: G): TuneName;
  playsThroughFright?(game: G): boolean;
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
  sound.setUrgency(soundtrack.urgencyOf(game));
  sound.setLayers(soundtrack.layersOf?.(game) ?? TOP_LAYER);
  sound.setMuffled(isInPlay(game) && (soundtrack.isMuffled?.(game) ?? false));
  sound.setTune(tuneFor(soundtrack, game));
}

function tuneFor(soundtrack: Soundtrack, game: World): TuneName | null {
  if (!isInPlay(game)) return null;
  const isFright = game.ghosts.some(({ frightened }) => frightened);
  return isFright && !soundtrack.playsThroughFright?.(game) ? 'fright' : soundtrack.tuneOf(game);
}
