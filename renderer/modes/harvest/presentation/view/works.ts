/** Buildings, beacons and crypts. */
import { COLOURS, GOOD_COLOURS } from '../countryside';
import { middleOf, type Point } from '../../../../maze/maze';
import { canLightBeacon } from '../../rules/beacons';
import { awakeCrypts } from '../../rules/crypts';
import { isExtractor, statusOf, type Extractor } from '../../rules/extractors';
import { burningBeacons, hearthsOf } from '../../rules/hearths';
import { SEAM_PARTS } from '../../rules/kinds';
import { isBurning, lanternRadius } from '../../rules/light';
import type { Harvest } from '../../rules/state';
import { cycle, isInView, sway, type Frame } from '../../../../view/frame';

/** In tiles. */
const SIZES = { building: 1.6, hearth: 3.6, crypt: 2.6, beacon: 3.2 };
const BEACON_FRAMES = 3;

/** Stands a drawing on a parcel. */
function stand(
  { pen, textures }: Frame,
  name: string,
  size: number,
  { x, y }: Point,
  alpha = 1,
): void {
  pen.draw(textures.drawing({ art: `harvest/${name}` }, size), {
    x,
    y: y + 0.45 - size * 0.4,
    alpha,
  });
}

function drawLight(frame: Frame, { dread, land }: Harvest, at: Point, radius: number): void {
  frame.pen.draw(frame.textures.glow(COLOURS.fire, 3), { ...at, alpha: 0.45 });
  // Dots, not a disc: blending a pool of light this wide would be most of a frame's work.
  for (let turn = 0; turn < 2 * Math.PI - 0.01; turn += Math.PI / 10) {
    const pose = {
      x: at.x + Math.cos(turn) * (radius + 0.5),
      y: at.y + Math.sin(turn) * (radius + 0.5),
      alpha: 0.8,
    };
    // Where lights overlap, only their common edge is marked.
    const beyond = (along: number, middle: number): number =>
      Math.floor(middle + along * (radius + 1.3));
    if (dread[beyond(Math.sin(turn), at.y) * land.maze.width + beyond(Math.cos(turn), at.x)])
      continue;
    frame.pen.draw(frame.textures.spark(COLOURS.fire, 0.36), pose);
  }
}

export function drawWorks(frame: Frame, game: Harvest): void {
  const { land, tuning } = game;
  const awake = awakeCrypts(game);
  const radius = lanternRadius(game);
  for (const tile of tuning.market ? hearthsOf(game) : []) {
    const at = middleOf(land.maze, tile);
    if (isInView(frame, at, SIZES.hearth))
      frame.pen.draw(frame.textures.drawing({ art: 'harvest/hearth' }, SIZES.hearth), at);
  }
  for (const tile of land.crypts) {
    const at = middleOf(land.maze, tile);
    if (isInView(frame, at, SIZES.crypt))
      stand(frame, awake.includes(tile) ? 'crypt-awake' : 'crypt', SIZES.crypt, at);
  }

  for (const building of game.buildings) {
    const at = middleOf(land.maze, building.tile);
    if (!isInView(frame, at, radius + 1)) continue;
    if (isBurning(building)) drawLight(frame, game, at, radius);
    if (!isInView(frame, at)) continue;
    if (isExtractor(building)) drawExtractor(frame, game, building, at);
    else
      stand(
        frame,
        building.kind === 'lantern' && !isBurning(building) ? 'lantern-out' : building.kind,
        SIZES.building,
        at,
      );
  }

  for (const tile of land.beacons) {
    const at = middleOf(land.maze, tile);
    if (!isInView(frame, at, tuning.beacon.lightRadius + 1)) continue;
    const isLit = burningBeacons(game).includes(tile);
    if (isLit) drawLight(frame, game, at, tuning.beacon.lightRadius);
    else if (canLightBeacon(game))
      frame.pen.draw(frame.textures.ring(COLOURS.fire, 3.4), {
        ...at,
        scaleX: 1 + 0.06 * sway(frame, 1),
      });
    const flame = frame.comfort.reducedFlashing ? 0 : cycle(frame, BEACON_FRAMES, 7);
    stand(frame, game.lit.includes(tile) ? `beacon-lit-${flame}` : 'beacon', SIZES.beacon, at);
  }
}

/** It rocks while it works, shows what it holds, and is dimmed once its ore has run out. */
function drawExtractor(frame: Frame, game: Harvest, extractor: Extractor, at: Point): void {
  const { pen, textures } = frame;
  const { kind, tile, held } = extractor;
  const status = statusOf(game, extractor);
  const rock = status === 'working' ? 0.03 * sway(frame, 2, tile / 7) : 0;
  stand(
    frame,
    kind,
    SIZES.building,
    { x: at.x, y: at.y + rock },
    status === 'exhausted' ? 0.45 : 1,
  );
  if (held === 0) return;
  const label = textures.label(
    status === 'full' ? `${held}!` : String(held),
    GOOD_COLOURS[SEAM_PARTS[kind].resource],
    0.5,
  );
  pen.draw(label, { x: at.x + 0.5, y: at.y + 0.4 });
}
