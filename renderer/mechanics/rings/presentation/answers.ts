/** The picture answers in proportion: one small ring is a chime, and four blocks at once are an event. */
import { blockAt, blocksOf } from '../../../maze/blocks';
import type { Point } from '../../../maze/maze';
import type { GameEvent } from '../../../rules/events';
import { TICKS_PER_SECOND } from '../../../rules/units';
import { bounced, keptIn, sizeOfLabel } from '../../../view/edges';
import { ALARM, GOLD, WHITE, type Effects } from '../../../view/effects';
import { easeOut, progress } from '../../../view/frame';
import { canvasOf } from '../../../view/textures';
import { setOffFrom } from '../../wisps/presentation/flight';
import { WISPS } from '../../wisps/wisps';
import { multipleAt } from '../chain';
import type { RingClosed, Rings } from '../state';
import { actOutRing } from './acting';
import { LIGHT } from './colours';
import { badgeOf } from './figures';
import { beginFlash } from './flashes';
import { delayOfLight } from './marks';
import { areaOf, centreOfArea } from './shapes';
import { smokeOut } from './smoke';

export function answerRings(effects: Effects, self: Rings, event: GameEvent, at: Point): void {
  switch (event.type) {
    case 'ring-closed':
      return closeRing(effects, self, event, at);
    case 'blocks-put-out':
      return smokeOut(effects, self.world, event.blocks);
    case 'chain-paid':
      return payChain(effects, multipleAt(self, event.links), event.points, at);
    case 'chain-broken':
      return breakChain(effects, multipleAt(self, event.links), at);
  }
}

/** The newest wisps are those freed on this tick. Each flies to the line from its own wall. */
export function freeSleepers({ world }: Rings): void {
  const freed = world.events.flatMap((it) => (it.type === 'wisp-freed' ? it.at : []));
  const { wisps } = WISPS.of(world).state;
  freed.forEach((from, i) => setOffFrom(wisps.at(i - freed.length)!, from));
}

function closeRing(effects: Effects, self: Rings, ring: RingClosed, at: Point): void {
  const { board } = self.world;
  const { maze } = board;
  const count = ring.blocks.length;
  const isGreat = count >= self.tuning.surgeFrom;
  const centre = centreOfArea(areaOf(maze, ring.loop));
  const from = Math.floor(at.y) * maze.width + Math.floor(at.x);

  beginFlash(self, ring, from, isGreat, !effects.claimFlash());
  actOutRing(effects, self.world, ring, centre);
  effects.ring(at, WHITE, 3);
  for (const first of ring.blocks) {
    const { tiles } = blockAt(blocksOf(board), first)!;
    const delay = delayOfLight(maze, from, tiles[tiles.length >> 1]!) / TICKS_PER_SECOND;
    const middle = centreOfArea(areaOf(maze, tiles));
    effects.burst(middle, GOLD, isGreat ? 16 : 9, isGreat ? 2.6 : 1.6, delay, 0.6);
  }
  if (count > 1) effects.shake(isGreat ? 0.16 : 0.05, isGreat ? 0.5 : 0.2);
  if (isGreat) {
    effects.pushIn(centre, 0.05, self.tuning.surgeTicks / TICKS_PER_SECOND);
    effects.wave(centre);
    effects.wave(centre, 0.5);
    effects.burst(centre, LIGHT.core, 30, 7 + count, 0.15, 0.9);
  }
  if (ring.points > 0) drawPoints(effects, centre, ring.points, count);
}

/** Over the blocks, once they have been seen to light. */
function drawPoints(effects: Effects, at: Point, points: number, blocks: number): void {
  const [text, size] = [String(points), Math.min(1.7, 0.5 + 0.28 * blocks)];
  effects.add(
    0.6 + 0.2 * blocks,
    ({ pen, textures, comfort, view }, age) => {
      const alpha = 1 - progress(age, 0.7, 1);
      const scaleX = comfort.reducedMotion ? 1 : 0.4 + 0.6 * easeOut(progress(age, 0, 0.15));
      pen.draw(textures.label(text, WHITE, size), {
        ...keptIn(view, at, sizeOfLabel(text, size)),
        scaleX,
        alpha,
      });
    },
    0.1 + 0.08 * blocks,
  );
}

/** Link after link rises from the pumpkin, and then the sum. */
function payChain(effects: Effects, links: number, points: number, at: Point): void {
  for (let link = 1; link <= links; link++) {
    const angle = Math.PI * (1 + link / (links + 1));
    effects.add(
      0.7,
      (frame, age) => {
        const out = 1.2 + (frame.comfort.reducedMotion ? 0.8 : 1.4 * easeOut(age));
        const to = { x: at.x + Math.cos(angle) * out, y: at.y - Math.sin(angle) * out };
        const pose = { ...bounced(frame.view, at, to, 1), alpha: 1 - age ** 3 };
        frame.pen.draw(badgeOf(frame, link), pose);
      },
      0.05 * link,
    );
  }
  if (points === 0) return;
  effects.float(
    { x: at.x, y: at.y + 3.6 },
    `+${points}`,
    LIGHT.edge,
    Math.min(1.5, 0.8 + 0.1 * links),
    1.4,
  );
}

/** The hero's badge swells, cracks in two and falls. */
function breakChain(effects: Effects, links: number, at: Point): void {
  effects.add(0.9, (frame, age) => {
    const fallen = frame.comfort.reducedMotion ? 0.3 : progress(age, 0.15, 1);
    const { x, y } = keptIn(frame.view, { x: at.x, y: at.y - 2 }, { width: 4, height: 2 });
    const badge = badgeOf(frame, links, ALARM);
    const { width, height } = canvasOf(badge);
    for (const side of [-1, 1]) {
      const pose = {
        x: x + side * (0.08 + 1.3 * fallen),
        y: y + 1.2 * fallen ** 2,
        scaleX: Math.min(2, 1.3 + 0.1 * links),
        rotation: side * fallen,
        alpha: 1 - progress(age, 0.7, 1),
      };
      frame.pen.draw(badge, pose, { x: side < 0 ? 0 : width / 2, y: 0, width: width / 2, height });
    }
  });
}
