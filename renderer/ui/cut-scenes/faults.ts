/** What the schema cannot know: whether the things that a scene names exist, and can be read. */
import { artIn } from '../../art/library';
import { SCENE_SOUNDS } from '../../audio/recipes/scenes';
import { faultsOfShape, type CueOf, type CutScene } from '../../formats/cut-scene';
import { LANGUAGES } from '../../text/languages';
import { stringsOf } from '../../text/translator';
import { HOUSE, isCharacter } from './acting';
import { BACKDROPS } from './backdrops';

const GLANCE_SECONDS = 1;
const LETTERS_READ_PER_SECOND = 20;

const TUNE_FILES = Object.keys(import.meta.glob('../../../assets/tunes/*.json'));
const TRANSLATIONS = LANGUAGES.map(stringsOf);

/** Long enough for the longest translation, rounded up to a tenth. */
export function secondsToRead(key: string): number {
  const letters = Math.max(...TRANSLATIONS.map((strings) => strings[key]?.length ?? 0));
  return (10 * GLANCE_SECONDS + Math.ceil((10 * letters) / LETTERS_READ_PER_SECOND)) / 10;
}

function canBeDrawn(figure: string): boolean {
  return figure === HOUSE || isCharacter(figure) || artIn(figure.split('/')[0]!).includes(figure);
}

/** With none of these, a scene can be played, whatever else is wrong with it. */
export function faultsOfStaging(scene: CutScene): string[] {
  const unknown = Object.values(scene.cast).filter(({ figure }) => !canBeDrawn(figure));
  const sounds = scene.cues.flatMap((cue) => (cue.do === 'sound' ? [cue.sound] : []));
  return [
    ...faultsOfShape(scene),
    ...unknown.map(({ figure }) => `There is no drawing ${figure}`),
    ...sounds
      .filter((sound) => !SCENE_SOUNDS.includes(sound))
      .map((sound) => `There is no sound ${sound}`),
  ];
}

export function faultsOf(scene: CutScene): string[] {
  const { title, backdrop, tune, cues, seconds } = scene;
  const faults = faultsOfStaging(scene);
  const lines = cues.filter((cue): cue is CueOf<'say'> => cue.do === 'say');
  const later = cues.flatMap((cue) => (cue.do === 'dissolve' ? [cue.backdrop] : []));
  for (const name of [backdrop, ...later]) {
    if (!BACKDROPS.has(name)) faults.push(`There is no backdrop ${name}`);
  }
  if (!TUNE_FILES.some((file) => file.endsWith(`/${tune}.json`))) {
    faults.push(`There is no tune ${tune}`);
  }
  for (const key of [title, ...lines.map(({ text }) => text)]) {
    if (!TRANSLATIONS.every((strings) => key in strings)) faults.push(`${key} is not translated`);
  }
  lines.forEach((line, index) => {
    const shown = Math.min(line.seconds, (lines[index + 1]?.at ?? seconds) - line.at);
    const needed = secondsToRead(line.text);
    // In whole hundredths, as the editor writes them, since tenths do not subtract exactly.
    if (Math.round(100 * shown) < Math.round(100 * needed)) {
      faults.push(`${line.text} needs ${needed} s to be read`);
    }
  });
  return faults;
}
