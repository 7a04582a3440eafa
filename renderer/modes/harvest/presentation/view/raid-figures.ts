/** Rifts, raiders and the finale's embers. */
import { COLOURS } from '../countryside';
import { middleOf } from '../../../../maze/maze';
import { TICKS_PER_SECOND } from '../../../../rules/units';
import { FULL_BLAZE } from '../../rules/finale';
import { raidersOf } from '../../rules/raids';
import type { Harvest } from '../../rules/state';
import { isInView, sway, type Frame } from '../../../../view/frame';

/** In tiles: between the dots that lead from a rift to its target. */
const DOT_SPACING = 0.9;

export function drawRifts(frame: Frame, { raid, land, clock }: Harvest): void {
  const { pen, textures } = frame;
  if (!raid) return;
  for (const rift of raid.rifts) {
    const [from, to] = [middleOf(land.maze, rift.tile), middleOf(land.maze, rift.target)];
    const dots = Math.floor(Math.hypot(to.x - from.x, to.y - from.y) / DOT_SPACING);
    const creep = frame.comfort.reducedMotion ? 0 : frame.motionTime % 1;
    for (let dot = 1; dot < dots - 1; dot++) {
      const share = (dot + creep) / dots;
      const at = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      const rotation = Math.atan2(to.y - from.y, to.x - from.x);
      if (isInView(frame, at))
        pen.draw(textures.drawing({ art: 'harvest/chevron' }, 0.5), { ...at, rotation });
    }
    if (isInView(frame, to)) pen.draw(textures.ring(COLOURS.raid, 2.3), to);
    if (!isInView(frame, from)) continue;
    pen.draw(textures.drawing({ art: 'harvest/rift' }, 1.9), {
      ...from,
      scaleX: 1 + 0.06 * sway(frame, 1.5),
    });
    const left = Math.ceil((raid.strikesAt - clock) / TICKS_PER_SECOND);
    pen.draw(textures.label(String(left), '#ffffff', 0.6), from);
  }
}

/** Each is ringed, and pointed at. One that sits on an extractor shows how long that has left. */
export function drawRaiders(frame: Frame, game: Harvest): void {
  const { pen, textures } = frame;
  for (const ghost of game.raid ? raidersOf(game) : []) {
    const { x, y } = frame.glideOf(ghost);
    if (!isInView(frame, { x, y })) continue;
    pen.draw(textures.drawing({ art: 'harvest/chevron' }, 0.8), {
      x,
      y: y - 1.4,
      rotation: Math.PI / 2,
    });
    const ticksLeft = game.agendas[ghost.index]!.until - game.clock;
    const left = ghost.state === 'perched' ? ticksLeft / game.tuning.raids!.wreckTicks : 1;
    pen.draw(textures.arc(COLOURS.raid, 2.2, Math.max(0, Math.min(1, left || 0))), { x, y });
  }
}

export function drawEmbers(frame: Frame, { finale, land, lit }: Harvest): void {
  const { pen, textures } = frame;
  if (!finale) return;
  const beacon = middleOf(land.maze, lit.at(-1)!);
  pen.draw(textures.arc('#4a3a5e', 4.6, 1), beacon);
  pen.draw(textures.arc(COLOURS.fire, 4.6, finale.blaze / FULL_BLAZE), beacon);
  for (const tile of finale.embers) {
    const at = middleOf(land.maze, tile);
    const ember = textures.assembled('ember', () => ({
      layers: [{ art: 'harvest/ember' }],
      size: 1.5,
      glow: { colour: COLOURS.fire, size: 3, alpha: 0.4 },
    }));
    pen.draw(ember, { x: at.x, y: at.y - 0.15 + 0.08 * sway(frame, 1.2, tile / 5) });
  }
}
