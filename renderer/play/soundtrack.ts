/** Which sounds and music go with what happens in a game. */
import type { EffectName } from '../audio/effects';
import type { SoundSystem } from '../audio/sound-system';
import type { TuneName } from '../audio/tunes';
import type { GameEvent } from '../rules/events';
import type { AnyGame } from '../rules/modes';
import { centreOf } from '../rules/movement';
import { seconds, STEPS_PER_TILE } from '../rules/units';

const EFFECT_OF: Record<GameEvent['type'], EffectName | null> = {
  ready: 'ready',
  'sweet-eaten': 'sweet',
  'pumpkin-eaten': 'pumpkin',
  'fright-ending': 'fright-ending',
  'ghost-bitten': 'bite',
  'ghost-released': 'ghost-released',
  'ghost-revived': 'ghost-revived',
  'hero-caught': 'caught',
  'hero-arrived': 'join',
  'hero-leapt': 'leap',
  'hero-shrugged': 'shrug',
  'hunter-howled': 'howl',
  'hunter-fled': 'yelp',
  'bat-appeared': 'bat-appears',
  'bat-eaten': 'bat-eaten',
  'bat-left': null,
  'extra-life': 'extra-life',
  'night-cleared': 'night-cleared',
  built: 'build',
  demolished: 'menu-back',
  'work-refused': 'menu-refuse',
  'land-probed': 'probe',
  collected: 'collect',
  'seam-exhausted': 'menu-refuse',
  'pumpkin-grown': 'leap',
  'lantern-lit': null,
  'lantern-out': 'fright-ending',
  'haunt-began': 'ghost-revived',
  'haunt-ended': 'yelp',
  'beacon-lit': 'night-cleared',
  'crypt-woke': null,
  'goal-met': 'join',
  'dawn-nears': 'countdown',
  'dawn-broke': null,
};

/** How far to one side a sound at the edge of the maze is heard. */
const WIDEST_PAN = 0.6;
/** The sting of being caught comes first, then the wail. */
const WAIL_DELAY_TICKS = seconds(0.45);

export function playSounds(sound: SoundSystem, game: AnyGame): void {
  const { maze } = game.board;
  for (const event of game.events) {
    const effect = EFFECT_OF[event.type];
    if (!effect) continue;
    const at = 'tile' in event ? centreOf(maze, event.tile) : 'at' in event ? event.at : null;
    const pan = at ? ((2 * at.x) / (maze.width * STEPS_PER_TILE) - 1) * WIDEST_PAN : 0;
    const step = event.type === 'ghost-bitten' ? event.run : game.sweetsAtStart - game.sweetsLeft;
    sound.play(effect, { pan, step: effect === 'bite' || effect === 'sweet' ? step : 0 });
  }
  if (game.heroes.some(({ caughtAt }) => caughtAt === game.tick - WAIL_DELAY_TICKS)) {
    sound.play('death');
  }
  sound.setUrgency(
    game.mode === 'harvest'
      ? game.clock / game.tuning.nightTicks
      : 1 - game.sweetsLeft / game.sweetsAtStart,
  );
  sound.setTune(tuneFor(game));
}

function tuneFor(game: AnyGame): TuneName | null {
  if (game.phase !== 'playing' && game.phase !== 'bite') return null;
  if (game.ghosts.some(({ frightened }) => frightened)) return 'fright';
  const chapter = game.mode === 'harvest' ? game.lit.length : game.night;
  return chapter % 2 === 1 ? 'mountain-king' : 'danse';
}
