import { describe, expect, test } from 'vitest';
import { urlOf } from '../../art/library';
import { FIRST_LOOKS } from '../../art/wardrobe';
import { ALL_MODES } from '../../runs/catalogue';
import { HOUSE, layersOf } from './acting';
import { faultsOf } from './faults';
import { loadCutScene } from './story';
import { actorAt } from './timeline';

const TELLERS = ALL_MODES.filter(({ story }) => story);
const TOLD = TELLERS.flatMap(({ story }) => [
  ...Object.values(story.beforeNight),
  ...Object.values(story.afterNight),
  story.ending,
]);

/** In seconds, by the end of its name. */
const LONGEST = { appears: 10.5, falls: 8, sunrise: 35 };

test('each scene is told by a mode, before or after one of its nights or at its end', () => {
  const files = Object.keys(import.meta.glob('../../../assets/scenes/*.json'));
  expect(TOLD.toSorted()).toEqual(files.map((path) => /([^/]+)\.json$/.exec(path)[1]).toSorted());
  for (const { story, campaign } of TELLERS)
    expect(campaign.map(({ id }) => id)).toEqual(
      expect.arrayContaining(Object.keys({ ...story.beforeNight, ...story.afterNight })),
    );
});

describe.each(TOLD)('%s', (name) => {
  const scene = loadCutScene(name);

  test('names only art, sounds and text that exist, and leaves time to read', () => {
    expect(faultsOf(scene)).toEqual([]);
    expect(scene.seconds).toBeLessThanOrEqual(LONGEST[name.split('-').at(-1)] ?? 25);
  });

  test('has a drawing for everyone at every moment', () => {
    for (let time = 0; time < scene.seconds; time += 0.07) {
      const layers = Object.keys(scene.cast)
        .map((who) => actorAt(scene, who, time))
        .filter(({ figure }) => figure !== HOUSE)
        .flatMap((actor) => layersOf(actor, time, { seat: 0, look: FIRST_LOOKS[0] }));
      expect(() => layers.map(urlOf)).not.toThrow();
    }
  });
});

const only = (...cues) => ({ cues: cues.map((cue) => ({ at: 0, ...cue })) });

test.each([
  ['no drawing scenes/piano', { cast: { it: { figure: 'scenes/piano', x: 0, y: 0, size: 1 } } }],
  ['no backdrop beach', { backdrop: 'beach' }],
  ['no backdrop noon', only({ do: 'dissolve', backdrop: 'noon', seconds: 1 })],
  ['no tune polka', { tune: 'polka' }],
  ['no sound moo', only({ do: 'sound', sound: 'moo' })],
  ['no sound night-cleared', only({ do: 'sound', sound: 'night-cleared' })],
  ['no nobody', only({ do: 'face', who: 'nobody', side: 'left' })],
  ['follower cannot lead', only({ do: 'follow', who: 'hero', leader: 'hero' })],
  ['out of order', only({ at: 2, do: 'shake', seconds: 1 }, { do: 'shake', seconds: 1 })],
  ['after the scene', only({ at: 99, do: 'shake', seconds: 1 })],
  ['not translated', only({ do: 'say', who: 'hero', text: 'nonsense', seconds: 9 })],
  ['to be read', only({ do: 'say', who: 'hero', text: 'scene.opening.1', seconds: 1 })],
])('a fault is found: %s', (fault, change) => {
  expect(faultsOf({ ...loadCutScene('opening'), ...change }).join('\n')).toContain(fault);
});
