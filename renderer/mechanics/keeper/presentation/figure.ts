/** Draws a keeper as it is told to stand. The throne-bound king is drawn by this too. */
import {
  everyLayerOf,
  keeperLayers,
  type KeeperFigure,
  type KeeperPose,
} from '../../../art/keepers';
import type { Point } from '../../../maze/maze';
import { progress, type Frame } from '../../../view/frame';
import { canvasOf, editionOf, type Texture } from '../../../view/textures';

/** Lengths are in tiles. */
export interface Bearing {
  figure: KeeperFigure;
  pose: KeeperPose;
  phase: number;
  /** Where it is on the ground, and the middle of its drawing. */
  at: Point;
  centre: Point;
  size: number;
  scaleX: number;
  scaleY: number;
  rotation: number;
  alpha: number;
  /** How much of it is under the ground, from 0 to 1. */
  sunk: number;
  /** As with ghosts, what is pale is harmless. */
  isPale: boolean;
  /** Its back layer, of coils or wings, is left for its own showing to draw. */
  hasOwnBack?: boolean;
  /** It is big enough to reach over the lanes, so all that is on them is drawn over it. */
  isScenery?: boolean;
}

export const UPRIGHT = { scaleX: 1, scaleY: 1, rotation: 0, alpha: 1, sunk: 0, isPale: false };

const PALLOR = { wash: '#f4ffd626', brightening: 0.42 };
/** In seconds of a cleared night. */
const FALL = { from: 0.7, to: 2.2 };

/** The drawings are big, and each would take most of a frame at the moment that it was first wanted. */
export function preparationsOf(figure: KeeperFigure, size: number): ((frame: Frame) => unknown)[] {
  return everyLayerOf(figure).map((layer) => (frame) => frame.textures.drawing(layer, size));
}

export function drawFigure(frame: Frame, bearing: Bearing): void {
  const { figure, pose, phase, centre, size, scaleX, scaleY, rotation, alpha, sunk } = bearing;
  if (sunk >= 1) return;
  const layers = keeperLayers(figure, pose, phase).slice(bearing.hasOwnBack ? 1 : 0);
  const key = `${layers.map(({ art }) => art).join()}@${size}`;
  const whole = frame.textures.assembled(key, () => ({ layers, size }));
  const { width, height } = canvasOf(whole);
  frame.pen.draw(
    bearing.isPale ? paled(frame, whole) : whole,
    { x: centre.x, y: centre.y + sunk * size * scaleY, scaleX, scaleY, rotation, alpha },
    sunk > 0 ? { x: 0, y: 0, width, height: Math.ceil(height * (1 - sunk)) } : null,
  );
}

export function paled({ textures }: Frame, texture: Texture): Texture {
  return textures.painted(`pale ${editionOf(texture)}`, 0, 0, (brush) => {
    const { width, height } = canvasOf(texture);
    Object.assign(brush.canvas, { width, height });
    brush.drawImage(canvasOf(texture), 0, 0);
    Object.assign(brush, { globalCompositeOperation: 'source-atop', fillStyle: PALLOR.wash });
    brush.fillRect(0, 0, width, height);
    // Added to itself, it brightens and keeps its dark lines.
    Object.assign(brush, { globalCompositeOperation: 'lighter', globalAlpha: PALLOR.brightening });
    brush.drawImage(canvasOf(texture), 0, 0);
  });
}

/** A beaten keeper topples and fades as the night ends. */
export function fallen({ game, phaseTime, comfort }: Frame, bearing: Bearing): Bearing {
  const isOver = game.phase === 'won';
  const fall = game.phase === 'cleared' ? progress(phaseTime, FALL.from, FALL.to) : Number(isOver);
  const drop = comfort.reducedMotion ? 0 : fall ** 2;
  const { centre, size, rotation, alpha } = bearing;
  return {
    ...bearing,
    pose: 'beaten',
    centre: { x: centre.x, y: centre.y + 0.3 * size * drop },
    rotation: rotation + 0.5 * drop,
    alpha: alpha * (1 - fall),
  };
}
