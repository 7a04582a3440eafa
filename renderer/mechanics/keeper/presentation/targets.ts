/** Which blocks to ring, and how long there is to do it. They are the colour of a ghost that may be bitten. */
import { FRIGHT_COLOURS } from '../../../art/cast';
import type { Block } from '../../../maze/blocks';
import type { Point } from '../../../maze/maze';
import { isInPlay, type Active } from '../../../rules/world';
import type { Effects } from '../../../view/effects';
import { inTiles, progress, type Frame } from '../../../view/frame';
import { INK } from '../../../view/textures';
import { longestLine, reachOf } from '../../rings/paths';
import { TOO_SHORT } from '../../rings/presentation/colours';
import { hasShortfallOn } from '../../rings/presentation/gauge';
import { areaOf, centreOfArea, edgeOf } from '../../rings/presentation/shapes';
import { RINGS } from '../../rings/rings';
import type { Rings } from '../../rings/state';
import { wispTexture } from '../../wisps/presentation/figures';
import { KEEPER } from '../keeper';
import { nearestFirst } from '../stances';
import type { Keeper } from '../state';
import { blocksThatHurt } from '../wounds';
import { shareOfStance } from './bearing';
import type { Portrayal } from './portrayal';

export const OPEN = FRIGHT_COLOURS.frightened;
export const TARGET = { art: 'keepers/target', size: 1.25 };
/** In seconds. A mark fades out, so that those round a moving keeper do not blink. */
const LINGERS = 0.3;
const TIMER_SIZE = 4.2;
/** In tiles. A bigger block is a throne, and whoever is on it would turn green. */
const MOST_TINTED = 24;

/** It is the rules that are asked, so a mark never lies. */
export function targetsOf(keeper: Keeper): Block[] {
  const links = RINGS.of(keeper.world).state.chains.map((chain) => chain.links);
  return isInPlay(keeper.world) ? blocksThatHurt(keeper, Math.max(...links) + 1) : [];
}

/** Those of the blocks that somebody's line will go round. */
export function withinReach(rings: Rings, blocks: readonly Block[]): Block[] {
  const reach = reachOf(rings, longestLine(rings));
  return blocks.filter(({ rim }) => rim.length <= reach);
}

export function markTargets(effects: Effects, self: Active, portrayal: Portrayal): void {
  const { world } = self;
  const rings = RINGS.of(world);
  const targets = targetsOf(KEEPER.of(world));
  const inReach = withinReach(rings, targets);
  const show = (block: Block, draw: (frame: Frame, alpha: number, at: Point) => void): void =>
    effects.renew(`target ${block.tiles[0]}`, LINGERS, (frame, age) =>
      draw(frame, 1 - progress(age, 0.2, 1), centreOfArea(areaOf(world.board.maze, block.tiles))),
    );

  const hopefuls = isInPlay(world) ? (portrayal.hopefulsOf?.(self) ?? []) : [];
  for (const block of new Set([...hopefuls, ...targets]))
    if (!inReach.includes(block))
      show(block, (frame, alpha) => drawEdge(frame, block, OPEN, 'dashed', alpha));
  for (const block of inReach)
    show(block, (frame, alpha, at) => {
      drawEdge(frame, block, OPEN, 'solid', alpha);
      frame.pen.draw(frame.textures.drawing(TARGET, TARGET.size), { ...at, alpha });
    });

  const [smallest] = nearestFirst(world, targets, world.heroes[0]!).sort(
    (a, b) => a.rim.length - b.rim.length,
  );
  if (!smallest || inReach.length > 0) return;
  // None is within reach, so one says how long a line it takes.
  effects.renew('target count', LINGERS, (frame) => {
    if (hasShortfallOn(rings, smallest)) return;
    const area = areaOf(world.board.maze, smallest.tiles);
    const [{ x }, y] = [centreOfArea(area), area.y + area.height - 0.2];
    const takes = smallest.rim.length - rings.tuning.grace;
    const count = frame.textures.label(`${longestLine(rings)}/${takes}`, TOO_SHORT, 0.8);
    frame.pen.draw(wispTexture(frame, 'scared', 0), { x: x - 1.2, y, scaleX: 0.7 });
    frame.pen.draw(count, { x: x + 0.3, y });
  });
}

/** Along the block's own edge, so that the gauge of a lap shows round it. */
export function drawEdge(
  { game, pen, textures }: Frame,
  block: Block,
  colour: string,
  style: 'solid' | 'dashed',
  alpha = 1,
): void {
  const { maze } = game.board;
  const area = areaOf(maze, block.tiles);
  const key = `edge ${block.tiles[0]} ${colour} ${style}`;
  const texture = textures.painted(key, area.width, area.height, (brush) => {
    brush.scale(brush.canvas.width / area.width, brush.canvas.height / area.height);
    brush.translate(-area.x, -area.y);
    const edge = edgeOf(maze, block);
    const lineWidth = style === 'dashed' ? 0.12 : 0.2;
    if (style === 'solid' && block.tiles.length <= MOST_TINTED)
      Object.assign(brush, { fillStyle: `${colour}38` }).fill(edge);
    // In high contrast the wall's own line is white, and would fill the gaps.
    Object.assign(brush, { strokeStyle: INK, lineWidth: lineWidth + 0.08 }).stroke(edge);
    if (style === 'dashed') brush.setLineDash([0.3, 0.25]);
    Object.assign(brush, { strokeStyle: colour, lineWidth }).stroke(edge);
  });
  pen.draw(texture, { ...centreOfArea(area), alpha });
}

/** Round the part to be reached, it runs down as the opening does. */
export function drawTimeLeft(
  frame: Frame,
  self: Active,
  portrayal: Portrayal,
  scaleX: number,
): void {
  const keeper = KEEPER.of(self.world);
  if (!isInPlay(self.world) || !portrayal.openings.includes(keeper.state.stance)) return;
  const { x, y } = inTiles(keeper.state.body);
  const at = portrayal.weakSpotOf?.(self) ?? { x, y: y - 0.4 };
  frame.pen.draw(frame.textures.glow(OPEN, 5), { ...at, scaleX, alpha: 0.3 });
  frame.pen.draw(frame.textures.arc(OPEN, TIMER_SIZE, 1 - shareOfStance(frame, keeper)), {
    ...at,
    scaleX,
  });
}
