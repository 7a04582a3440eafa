/** A pit band's slapstick. Cut-scenes use no other sounds, so that nothing in play comes to mean two things. */
import { CRIES } from '../cries';
import { glide } from '../synth/glide';
import { hiss } from '../synth/noise';
import { squeak } from '../synth/voice';
import { type Recipe, REVERB, riff, VOICE_SPEED, wingbeats } from './recipe';

const gag = (loudnessDb: number, layers: Recipe['layers'], reverb = REVERB.room): Recipe => ({
  loudnessDb,
  reverb,
  layers,
});

export const SCENES = {
  'scene-pop': gag(-24, () => [{ signal: glide(300, 900, 0.07) }]),
  'scene-munch': gag(-24, () =>
    [0, 0.09].map((atSeconds) => ({
      signal: hiss({ seconds: 0.06, fromHz: 2600, toHz: 900 }),
      atSeconds,
    })),
  ),
  'scene-up': gag(-22, () => [{ signal: glide(440, 1760, 0.35) }]),
  'scene-down': gag(-22, () => [{ signal: glide(1760, 330, 0.7) }]),
  'scene-bonk': gag(-18, () => [
    { signal: glide(150, 55, 0.25) },
    ...riff('hoof', 'D4', { level: 0.8 }),
  ]),
  'scene-twang': gag(-20, () => riff('banjo', 'D3 Eb3 D3 Eb3 D3 Eb3 D3 -', { seconds: 0.4 })),
  'scene-creak': gag(-21, () => riff('bassoon', 'G2 Ab2 G2 A2 G2 Bb2 B2 C3', { seconds: 0.5 })),
  'scene-whoosh': gag(-23, () => [
    { signal: hiss({ seconds: 0.45, fromHz: 400, toHz: 2400, attackSeconds: 0.25 }) },
  ]),
  'scene-splash': gag(-20, () => [
    { signal: hiss({ seconds: 0.5, fromHz: 4500, toHz: 1200 }) },
    ...riff('drip', 'D4 G4 F4', { seconds: 0.3, atSeconds: 0.2, level: 0.5 }),
  ]),
  'scene-flutter': gag(-24, () => wingbeats(6)),
  'scene-gasp': gag(-20, () => [
    ...riff('pizzicato', 'Eb5+A5', { level: 0.6 }),
    { signal: squeak(CRIES.eek, VOICE_SPEED.hunter), atSeconds: 0.05 },
  ]),
  'scene-boo': gag(-21, () => [{ signal: squeak(CRIES.boo, VOICE_SPEED.wisp) }]),
  'scene-bellow': gag(-18, () => [
    { signal: squeak(CRIES.awoo, VOICE_SPEED.king) },
    ...riff('fiddle', 'D5 Eb5 D5 Eb5 D5 Eb5', { seconds: 0.6, level: 0.3 }),
  ]),
  /** A villain's entrance. */
  'scene-sting': gag(
    -18,
    () => riff('organ', 'Bb3+D4 A3+C#4 . G3+C#4+E4 - - - -', { seconds: 1.1 }),
    REVERB.hall,
  ),
  'scene-magic': gag(
    -19,
    () => riff('harp', 'G4 A4 Bb4 D5 F5 G5 A5 Bb5 D6', { seconds: 0.4 }),
    REVERB.hall,
  ),
  'scene-ta-da': gag(-19, () => riff('accordion', 'F4+A4+C5 F4+Bb4+D5 - - -', { seconds: 0.7 })),
  /** After a punch line. */
  'scene-rimshot': gag(-21, () => [
    ...riff('tom', 'D4 G3', { seconds: 0.24 }),
    ...riff('cymbal', 'x', { atSeconds: 0.42, level: 0.5 }),
  ]),
};

export const SCENE_SOUNDS = Object.keys(SCENES);
