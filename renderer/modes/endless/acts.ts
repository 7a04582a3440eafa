/** A run is three acts, each of four nights and a keeper. Whoever goes on has as many more as they can stand. */
import type { Road } from '../../mechanics/crossroads/state';
import type { KeeperName } from '../keepers';

export const NIGHTS_AN_ACT = 5;
export const LAST_NIGHT = 3 * NIGHTS_AN_ACT;

/** From 1. */
export const actOf = (night: number): number => Math.ceil(night / NIGHTS_AN_ACT);
export const isKeepersNight = (night: number): boolean => night % NIGHTS_AN_ACT === 0;

export const KEEPER_OF: Record<Road['place'], KeeperName> = {
  graveyard: 'sexton',
  patch: 'scarecrow',
  manor: 'dowager',
  marsh: 'eel',
  catacombs: 'moth',
  hallows: 'risen-king',
};

/** By act, and round again: where its keeper may be met. */
const LAIRS: readonly Road['place'][][] = [
  ['graveyard', 'patch'],
  ['manor', 'marsh'],
  ['catacombs', 'hallows'],
];

export const lairsOn = (night: number): Road['place'][] =>
  LAIRS[(actOf(night) - 1) % LAIRS.length]!;
