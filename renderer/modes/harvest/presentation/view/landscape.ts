import { artIn } from '../../../../art/library';
import { loadDrawings } from '../../../../art/raster';
import { middleOf, type Point, type Tile } from '../../../../maze/maze';
import { WISP_PREPARATIONS } from '../../../../mechanics/wisps/presentation/figures';
import { isInView, sway, type Frame } from '../../../../view/frame';
import type { Landscape } from '../../../../view/landscape';
import { unlitBeacons } from '../../rules/beacons';
import { hauntedExtractors } from '../../rules/haunting';
import type { Harvest } from '../../rules/state';
import { COLOURS, SCENERY_LOOKS } from '../countryside';
import { answerHarvest } from './answers';
import { drawCouriers } from './courier-figures';
import { depositMark, paintDepositMark } from './deposit-overlay';
import { drawEmbers, drawRaiders, drawRifts } from './raid-figures';
import { furnishLand } from './terrain';
import { drawWorks } from './works';

const ART = [
  ...artIn('harvest'),
  ...artIn('land'),
  ...Object.values(SCENERY_LOOKS).flatMap(({ props }) => props),
];
/** In tiles: how far in from the edge of the view a marker sits. */
const MARKER_INSET = 1.3;
/** As shares of the view: what the HUD's panels cover, which markers keep out of. */
const PANELS = { top: 0.17, right: 0.79, rightDown: 0.58, bottom: 0.88 };

export const COUNTRYSIDE: Landscape<Harvest> = {
  loadArt: () => loadDrawings(ART.map((art) => ({ art }))),
  preparations: () => WISP_PREPARATIONS,
  furnish: (easel, { land }) => furnishLand(easel, land),

  markOf: depositMark,
  paintMark: paintDepositMark,
  drawOnGround(frame, game) {
    drawWorks(frame, game);
    drawRifts(frame, game);
    drawEmbers(frame, game);
  },
  drawOverGhosts: drawRaiders,

  drawOverVeil(frame, game) {
    drawCouriers(frame, game);
    const { pen, textures, view } = frame;
    const { maze } = game.land;
    for (const { tile } of hauntedExtractors(game)) {
      const at = middleOf(maze, tile);
      const swirl = textures.drawing({ art: 'harvest/haunt' }, 2);
      if (isInView(frame, at, 0)) pen.draw(swirl, { ...at, rotation: 0.3 * sway(frame, 0.6) });
      else drawEdgeMarker(frame, at, 'harvest/haunt', COLOURS.haunt);
    }
    const outOfSight = (tiles: Tile[], art: string, colour: string): void => {
      for (const at of [...new Set(tiles)].map((tile) => middleOf(maze, tile)))
        if (!isInView(frame, at, 0)) drawEdgeMarker(frame, at, art, colour);
    };
    outOfSight(game.raid?.rifts.map(({ target }) => target) ?? [], 'harvest/rift', COLOURS.raid);
    outOfSight(game.finale?.embers ?? [], 'harvest/ember', COLOURS.fire);
    const distance = ({ x, y }: Point): number =>
      Math.hypot(x - view.x - view.width / 2, y - view.y - view.height / 2);
    const [nearest] = unlitBeacons(game)
      .map((tile) => middleOf(maze, tile))
      .sort((a, b) => distance(a) - distance(b));
    if (nearest && !isInView(frame, nearest, 0))
      drawEdgeMarker(frame, nearest, 'harvest/beacon', COLOURS.fire);
  },

  answer: answerHarvest,
};

/** On the line from the middle of the view to something out of sight, with a point towards it. */
function drawEdgeMarker(
  { pen, textures, view }: Frame,
  to: Point,
  art: string,
  colour: string,
): void {
  const middle = { x: view.x + view.width / 2, y: view.y + view.height / 2 };
  const [dx, dy] = [to.x - middle.x, to.y - middle.y];
  const share = Math.min(
    (view.width / 2 - MARKER_INSET) / Math.abs(dx),
    (view.height / 2 - MARKER_INSET) / Math.abs(dy),
  );
  const at = { x: middle.x + dx * share, y: middle.y + dy * share };
  at.y = Math.max(at.y, view.y + view.height * PANELS.top);
  if (at.y < view.y + view.height * PANELS.rightDown)
    at.x = Math.min(at.x, view.x + view.width * PANELS.right);
  at.y = Math.min(at.y, view.y + view.height * PANELS.bottom);
  const pin = textures.painted(`pin ${colour}`, 2, 2, (brush) => {
    brush.scale(brush.canvas.width / 2, brush.canvas.width / 2);
    brush.arc(1, 1, 0.62, Math.PI / 4, -Math.PI / 4);
    brush.lineTo(1.92, 1);
    brush.closePath();
    Object.assign(brush, {
      fillStyle: '#170e30',
      strokeStyle: colour,
      lineWidth: 0.09,
      lineJoin: 'round',
    });
    brush.fill();
    brush.stroke();
  });
  pen.draw(pin, { ...at, rotation: Math.atan2(dy, dx) });
  pen.draw(textures.drawing({ art }, 1), at);
}
