/** How the six keepers are put together from layers, back to front. Each stands on the foot of its square. */
import { artIn, type Drawing } from './library';

export type KeeperFigure = 'sexton' | 'scarecrow' | 'dowager' | 'eel' | 'moth' | 'risen-king';

const POSES = {
  prowling: { arms: 'down', face: 'sneer' },
  striking: { arms: 'up', face: 'roar' },
  /** At a ring that has done nothing. */
  gloating: { arms: 'up', face: 'sneer' },
  hurt: { arms: 'down', face: 'hurt' },
  dazed: { arms: 'down', face: 'beaten' },
  beaten: { arms: 'down', face: 'beaten' },
  feeding: { arms: 'up', face: 'sneer' },
};
export type KeeperPose = keyof typeof POSES;
const KEEPER_POSES = Object.keys(POSES) as KeeperPose[];

/** Each has a body for so many phases, every one more ragged than the last. */
const KEEPER_BODIES = 3;

type Parts = Record<'body' | 'arms' | 'face', string>;

const LAYERS: Record<KeeperFigure, (parts: Parts, pose: KeeperPose, wear: number) => string[]> = {
  sexton: ({ body, arms, face }) => [body, arms, face],
  scarecrow: ({ body, arms, face }) => [arms, body, face],
  dowager: ({ body, arms, face }, pose) => [body, face, pose === 'gloating' ? 'arms-fan' : arms],
  eel: ({ body, face }) => ['coils', body, face],
  moth: ({ body, arms, face }, pose, wear) => [
    `wings-${wear}`,
    body,
    arms,
    pose === 'feeding' ? 'face-feeding' : face,
  ],
  // His crosses for eyes are kept for the end, when the wisps have left his ribs.
  'risen-king': ({ body, arms, face }, pose) => [
    pose === 'beaten' ? 'body-empty' : body,
    arms,
    pose === 'dazed' ? 'face-hurt' : face,
  ],
};

const folderOf = (keeper: KeeperFigure): string =>
  keeper === 'risen-king' ? 'king' : `keepers/${keeper}`;

/** Phases count from 0. The first of the Eel's layers is his coils, and of the Moth's her wings. */
export function keeperLayers(keeper: KeeperFigure, pose: KeeperPose, phase = 0): Drawing[] {
  const wear = Math.min(phase, KEEPER_BODIES - 1);
  const { arms, face } = POSES[pose];
  const parts = { body: `body-${wear}`, arms: `arms-${arms}`, face: `face-${face}` };
  return LAYERS[keeper](parts, pose, wear).map((part) => ({ art: `${folderOf(keeper)}/${part}` }));
}

/** Each once, whatever the pose and phase. */
export function everyLayerOf(keeper: KeeperFigure): Drawing[] {
  const layers = Array.from({ length: KEEPER_BODIES }, (_, phase) =>
    KEEPER_POSES.flatMap((pose) => keeperLayers(keeper, pose, phase)),
  );
  return [...new Set(layers.flat().map(({ art }) => art))].map((art) => ({ art }));
}

/** Those, and its props. */
export function artOfKeeper(keeper: KeeperFigure): Drawing[] {
  return artIn(folderOf(keeper)).map((art) => ({ art }));
}

export const KEEPER_PORTRAITS: Record<KeeperFigure, Drawing[]> = {
  sexton: keeperLayers('sexton', 'prowling'),
  scarecrow: keeperLayers('scarecrow', 'prowling'),
  dowager: keeperLayers('dowager', 'prowling'),
  eel: keeperLayers('eel', 'prowling'),
  moth: keeperLayers('moth', 'prowling'),
  'risen-king': keeperLayers('risen-king', 'prowling'),
};
