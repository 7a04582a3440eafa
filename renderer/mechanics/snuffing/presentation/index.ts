import { GHOST_COLOURS, ghostLayers } from '../../../art/cast';
import { blockAt, blocksOf, type Block } from '../../../maze/blocks';
import type { Point } from '../../../maze/maze';
import { isDangerous } from '../../../rules/collisions';
import { isInPlay, type Ghost } from '../../../rules/world';
import { inTiles, isInView, sway, type Frame } from '../../../view/frame';
import { after } from '../../presentation/lessons';
import { defineShowing } from '../../presentation/showing';
import { litBlocks } from '../../rings/light';
import { WANTED } from '../../rings/presentation/colours';
import { drawOutline } from '../../rings/presentation/outline';
import { areaOf, centreOfArea } from '../../rings/presentation/shapes';
import { puffOf, SMOKE } from '../../rings/presentation/smoke';
import { RINGS } from '../../rings/rings';
import { SNUFFING } from '../snuffing';

const CONE = { art: 'objectives/cone', colour: GHOST_COLOURS.snuffer };
/** Its own colour, pale enough to show on a lit block. */
const AIM = '#9db0ff';
const PUFFS = 5;

export const SNUFFING_SHOWING = defineShowing(SNUFFING, {
  art: () => [CONE],
  drawOverVeil(frame, { world, state, tuning }) {
    if (!isInPlay(world)) return;
    for (const { ghost: index, block, dueAt } of state.snuffers) {
      const ghost = world.ghosts[index]!;
      const seat =
        block !== null && ghost.state === 'perched' && blockAt(blocksOf(world.board), block);
      const [aim] = world.clock >= dueAt && isDangerous(ghost) ? litBlocks(RINGS.of(world)) : [];
      if (seat) drawDrinking(frame, ghost, seat, (dueAt - world.clock) / tuning.sitTicks);
      else if (aim) drawAim(frame, ghost, aim);
    }
  },
  afterTick(effects, { world, state }) {
    for (const ghost of state.snuffers.map((it) => world.ghosts[it.ghost]!))
      if (ghost.state === 'perched') effects.mood(ghost, 'dozing', inTiles(ghost));
  },
  sounds: { 'block-snuffed': 'smoke-drunk' },
  lessons: [
    {
      id: 'snuffer',
      art: ghostLayers('snuffer', 'dozing', 0),
      rank: 35,
      isFleeting: true,
      applies: ({ state }) => state.snuffers.some(({ block }) => block !== null),
      isLearned: after(3),
    },
  ],
});

const middleOfBlock = ({ game }: Frame, { tiles }: Block): Point =>
  centreOfArea(areaOf(game.board.maze, tiles));

/** A cone hangs over the block, and comes down as Snuffer comes near. */
function drawAim(frame: Frame, ghost: Ghost, block: Block): void {
  const [{ x, y }, from] = [middleOfBlock(frame, block), frame.glideOf(ghost)];
  const height = Math.min(1, Math.hypot(x - from.x, y - from.y) / 12);
  drawOutline(frame, block, AIM, true);
  frame.pen.draw(frame.textures.drawing(CONE, 1.3), {
    x,
    y: y - 0.1 - height + 0.08 * sway(frame, 1.5),
  });
}

/** Smoke runs from the block to its mouth. `left` is the share of its sitting that is still to come. */
function drawDrinking(frame: Frame, ghost: Ghost, block: Block, left: number): void {
  const { pen, textures, comfort, motionTime } = frame;
  const [from, { x, y }] = [middleOfBlock(frame, block), frame.glideOf(ghost)];
  drawOutline(frame, block, WANTED);
  if (!isInView(frame, { x, y })) return;
  for (let puff = 0; puff < PUFFS; puff++) {
    const along = ((comfort.reducedMotion ? 0 : 0.7 * motionTime) + puff / PUFFS) % 1;
    const arch = Math.sin(Math.PI * along);
    const pose = {
      x: from.x + (x - from.x) * along,
      y: from.y + (y - from.y) * along - 0.9 * arch,
      alpha: 0.3 + 0.6 * arch,
    };
    pen.draw(puffOf(frame, 1.3 - 0.6 * along), pose);
  }
  if (left > 0) pen.draw(textures.arc(SMOKE, 2.6, Math.min(1, left)), { x, y });
}
