import { CARDS } from './recipes/cards';
import { CHASE } from './recipes/chase';
import { HARVEST } from './recipes/harvest';
import { HOUR } from './recipes/hour';
import { KEEPERS } from './recipes/keepers';
import { MENUS } from './recipes/menus';
import { OBJECTIVES } from './recipes/objectives';
import { PLACES } from './recipes/places';
import type { Recipe } from './recipes/recipe';
import { RINGS } from './recipes/rings';
import { ROOFS } from './recipes/roofs';
import { SCENES } from './recipes/scenes';
import { TAG } from './recipes/tag';
import { TOGETHER } from './recipes/together';
import { WISPS } from './recipes/wisps';
import { loudnessDb } from './synth/loudness';
import { mixDown } from './synth/mixdown';
import { amplify, decibelsToGain, type Stereo } from './synth/signal';

/**
 * Every maze's tune is in G minor, and so is what is heard over it: effects land on the music in key. They are
 * recorded in this order, which is the order in which a new player meets them.
 */
const RECIPES = {
  ...MENUS,
  ...CHASE,
  ...WISPS,
  ...RINGS,
  ...PLACES,
  ...OBJECTIVES,
  ...TOGETHER,
  ...HOUR,
  ...CARDS,
  ...ROOFS,
  ...TAG,
  ...HARVEST,
  ...KEEPERS,
  ...SCENES,
};

export type EffectName = keyof typeof RECIPES;

export const EFFECT_NAMES = Object.keys(RECIPES) as EffectName[];

const NO_RUN = { semitones: [0], loopsFrom: 0 };

function runOf(name: EffectName): NonNullable<Recipe['run']> {
  const { run = NO_RUN }: Recipe = RECIPES[name];
  return run;
}

/** An effect has one take for each step of its run, or a single take. */
export function countTakes(name: EffectName): number {
  return runOf(name).semitones.length;
}

export function takeForStep(name: EffectName, step: number): number {
  const { semitones, loopsFrom } = runOf(name);
  return step < loopsFrom
    ? step
    : loopsFrom + ((step - loopsFrom) % (semitones.length - loopsFrom));
}

/** Two copies of a sound this close together are heard as one, only louder and hollower. */
const LEAST_REST_SECONDS = 0.035;

export function restSecondsOf(name: EffectName): number {
  const { restSeconds = LEAST_REST_SECONDS }: Recipe = RECIPES[name];
  return restSeconds;
}

export function renderTake(name: EffectName, take: number): Stereo {
  const recipe: Recipe = RECIPES[name];
  const sound = mixDown(recipe.layers(2 ** (runOf(name).semitones[take]! / 12)), recipe.reverb);
  const gain = decibelsToGain(recipe.loudnessDb - loudnessDb(sound));
  return [amplify(sound[0], gain), amplify(sound[1], gain)];
}
