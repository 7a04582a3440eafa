import { WISP_COLOURS } from '../../../art/cast';
import type { Drawing } from '../../../art/library';

export const GOOD_COLOURS = {
  sweets: '#ffd84a',
  water: '#4fc3ff',
  gas: '#9dff6a',
  ore: '#d9b8ff',
} as const;

export const COLOURS = { fire: '#ffc24a', haunt: '#ff7ad9', raid: '#ff4d5e', travel: '#6ff5ff' };

export const COURIER: readonly Drawing[] = [
  { art: 'wisps/body-0', colour: WISP_COLOURS.following },
  { art: 'wisps/face-happy' },
];

/** Leaves, from the shade to the moonlight. */
export const GROWTH = {
  hawthorn: { dark: '#123f2c', leaf: '#1d5c39', moonlit: '#37804b' },
  beech: { dark: '#4a3018', leaf: '#75461c', moonlit: '#9c6626' },
  willow: { dark: '#14403f', leaf: '#1f5c55', moonlit: '#3a7f6e' },
  sedge: { dark: '#343d1a', leaf: '#4c5724', moonlit: '#6d7734' },
  yew: { dark: '#232048', leaf: '#353066', moonlit: '#504a8a' },
};
export const HEDGE = { edge: '#080a14', heart: '#0f2a22' };

/**
 * The ground under each kind of scenery, its hedges, what stands in them and what lies on its lawns.
 * Nothing made by hand stands about, but for tombs: whatever looks built is a building.
 */
export const SCENERY_LOOKS = {
  hedges: {
    ground: '#1c3322',
    growth: 'hawthorn',
    props: ['land/oak', 'land/pine'],
    propsOneIn: 2,
    litter: ['land/tuft-0'],
  },
  clearing: {
    ground: '#2e4524',
    growth: 'beech',
    props: ['land/maple'],
    propsOneIn: 2,
    litter: ['land/tuft-1', 'land/flowers'],
  },
  pond: {
    ground: '#1c3733',
    growth: 'willow',
    props: ['land/oak'],
    propsOneIn: 3,
    litter: ['land/reeds'],
  },
  marsh: {
    ground: '#2b341f',
    growth: 'sedge',
    props: ['props/marsh/reeds'],
    propsOneIn: 2,
    litter: ['land/reeds', 'land/tuft-0'],
  },
  graveyard: {
    ground: '#25263a',
    growth: 'yew',
    props: ['props/graveyard/tombstone', 'props/graveyard/cross', 'props/graveyard/dead-tree'],
    propsOneIn: 1,
    litter: ['land/bones'],
  },
} as const;

export const PLANKS = ['#5e4836', '#6a513c', '#54402f'];
export const WATER = {
  deep: '#13324e',
  shallow: '#1a425a',
  foam: '#3c6a70',
  bank: '#141c18',
  shore: '#4fa9e0',
};

export function drawingOfGood(good: keyof typeof GOOD_COLOURS): Drawing {
  return { art: good === 'sweets' ? 'pickups/sweet-1' : `harvest/${good}` };
}
