/** The dark is a small canvas with a hole rubbed in it for each light, stretched over the view. */
import { dequal } from 'dequal/lite';
import { FRIGHT_COLOURS, GHOST_COLOURS } from '../../../art/cast';
import { middleOf, TILE, type Point } from '../../../maze/maze';
import { squaredDistance } from '../../../rules/targets';
import { STEPS_PER_TILE } from '../../../rules/units';
import type { Ghost, World } from '../../../rules/world';
import { inTiles, isInView, progress, type Frame } from '../../../view/frame';
import { ghostFace, presenceOf } from '../../../view/ghost-figure';
import { canvasOf, noteRepainted, type Texture } from '../../../view/textures';
import { forEachTileInView } from '../../../view/tiles-in-view';
import { ELDER, placeOfElder } from '../../elder/elder';
import { isGateOpen } from '../../gate/gate';
import { gatesIn } from '../../gate/presentation/figure';
import { GLOOM } from '../../gloom/gloom';
import { placeLesson } from '../../presentation/lessons';
import { defineShowing } from '../../presentation/showing';
import { lightOf as lightOfRings } from '../../rings/light';
import { RINGS } from '../../rings/rings';
import { whereIs } from '../../wisps/presentation/flight';
import { WISPS } from '../../wisps/wisps';
import { DARKNESS, lightOf, type Darkness } from '../darkness';

/** Never quite black, so that the walls can be made out. High contrast keeps more of them. */
const DEPTH = { usual: 0.76, highContrast: 0.6 };
/** In tiles: the canvas's size before it is stretched, and how far each thing shines. */
const CANVAS = { width: 6, height: 4 };
const SHINE = {
  asleep: 1.3,
  following: 2,
  stolen: 1.1,
  pumpkin: 2,
  gate: 4,
  hallowed: 2,
  elder: 3,
};

type Light = Point & { radius: number };

export const DARKNESS_SHOWING = defineShowing(DARKNESS, {
  ...placeLesson('darkness', { art: 'places/darkness' }),
  drawVeil: drawDarkness,
  isVeiled: isUnlit,
  drawOverGhosts: drawFaces,
});

function drawDarkness(frame: Frame, self: Darkness): void {
  const world = self.world;
  const { pen, textures, view, comfort, phaseTime } = frame;
  // The lights go out as the night begins, after one look at the maze, and come on as it ends.
  const fallen =
    world.phase === 'cleared'
      ? 1 - progress(phaseTime, 0, 0.6)
      : world.phase === 'won'
        ? 0
        : progress(world.clock - clockAtDusk(world), 0, 45);
  const texture = textures.painted('darkness', CANVAS.width, CANVAS.height, () => {});
  const lights = lightsIn(frame, self);
  const wanted = [view, lights.map(({ x, y, radius }) => [x.toFixed(2), y.toFixed(2), radius])];
  if (!dequal(painted.get(texture), wanted)) paintDarkness(frame, texture, lights);
  painted.set(texture, wanted);
  pen.draw(texture, {
    x: view.x + view.width / 2,
    y: view.y + view.height / 2,
    scaleX: (1.02 * view.width) / CANVAS.width,
    scaleY: (1.02 * view.height) / CANVAS.height,
    alpha: fallen * DEPTH[comfort.highContrast ? 'highContrast' : 'usual'],
  });
}

/** What each texture shows, so that it is not painted and uploaded again while nothing moves. */
const painted = new WeakMap<Texture, unknown>();

function paintDarkness(
  { textures, view }: Frame,
  texture: Texture,
  lights: readonly Light[],
): void {
  const canvas = canvasOf(texture);
  const brush = canvas.getContext('2d')!;
  const light = canvasOf(textures.glow('#ffffff', 2));
  brush.reset();
  brush.fillStyle = '#010008';
  brush.fillRect(0, 0, canvas.width, canvas.height);
  brush.scale(canvas.width / view.width, canvas.height / view.height);
  brush.globalCompositeOperation = 'destination-out';
  for (const { x, y, radius } of lights) {
    // A glow fades from its very middle, so a light is rubbed in more than once.
    for (const reach of radius > SHINE.following
      ? [1.5, 1.3, 1.1].map((it) => it * radius)
      : [1.3 * radius])
      brush.drawImage(light, x - view.x - reach, y - view.y - reach, 2 * reach, 2 * reach);
  }
  noteRepainted(texture);
}

const dusks = new WeakMap<object, number>();

/** When the picture first showed this night. */
function clockAtDusk({ plan, clock }: World): number {
  if (!(dusks.get(plan)! <= clock)) dusks.set(plan, clock);
  return dusks.get(plan)!;
}

function lightsIn(frame: Frame, self: Darkness): Light[] {
  const world = self.world;
  const { maze } = world.board;
  const lights = world.heroes.map((hero) => {
    const { x, y } = frame.glideOf(hero);
    return { x, y, radius: lightOf(self, hero.seat) / STEPS_PER_TILE };
  });
  for (const wisp of WISPS.in(world)?.state.wisps ?? [])
    if (wisp.state !== 'saved')
      lights.push({ ...whereIs(wisp, frame.blend), radius: SHINE[wisp.state] });
  forEachTileInView(
    frame,
    (tile) =>
      world.food[tile] === TILE.pumpkin &&
      lights.push({ ...middleOf(maze, tile), radius: SHINE.pumpkin }),
  );
  const rings = RINGS.in(world);
  for (const { tiles } of rings ? lightOfRings(rings).blocks : [])
    for (const at of tiles.map((tile) => middleOf(maze, tile)))
      if (isInView(frame, at)) lights.push({ ...at, radius: SHINE.hallowed });
  const elder = ELDER.in(world);
  if (elder) lights.push({ ...inTiles(placeOfElder(elder)), radius: SHINE.elder });
  if (elder || GLOOM.in(world) || isGateOpen(world))
    for (const gate of gatesIn(world)) lights.push({ ...gate, radius: SHINE.gate });
  return lights;
}

function isUnlit(self: Darkness, ghost: Ghost): boolean {
  return self.world.heroes.every(
    (hero) => squaredDistance(hero, ghost) >= lightOf(self, hero.seat) ** 2,
  );
}

/** Ghosts' faces always show, in a glow, and both say whether they are to be feared. */
function drawFaces(frame: Frame, self: Darkness): void {
  const world = self.world;
  const { pen, textures } = frame;
  for (const ghost of world.ghosts) {
    const { x, y, visibility } = frame.glideOf(ghost);
    if (!isUnlit(self, ghost)) continue;
    const pose = { x, y, alpha: visibility * presenceOf(frame, ghost) };
    const colour = ghost.frightened ? FRIGHT_COLOURS.frightened : GHOST_COLOURS[ghost.kind];
    if (ghost.state !== 'eyes')
      pen.draw(textures.glow(colour, 2.6), { ...pose, alpha: 0.45 * pose.alpha });
    pen.draw(ghostFace(frame, ghost), pose);
  }
}
