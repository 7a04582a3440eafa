import { drawingOfGood, GOOD_COLOURS } from '../../art/countryside';
import { imageOf } from '../../art/raster';
import { TILE } from '../../maze/maze';
import { isDiscovered, knownDeposit } from '../../rules/harvest/deposits';
import { RESOURCES, type Depth } from '../../rules/harvest/kinds';
import type { Harvest } from '../../rules/harvest/state';
import type { Frame } from '../frame';
import { forEachTile } from '../paint/scenery';

/** Where each resource's sign goes in a parcel, leaving the middle to the sweet. */
const CORNERS = [
  { x: 0.25, y: 0.25 },
  { x: 0.75, y: 0.25 },
  { x: 0.5, y: 0.75 },
];
/** In tiles, for a poor, a fair and a rich seam. */
const SIGN_SIZES = [0, 0.3, 0.44, 0.6];
/** How strongly the plot takes the colour of its richest resource. */
const WASHES = ['00', '30', '4c', '68'];
const PLOT_COLOURS = { surface: '#ffffff', deep: '#ff7ad9' };

/** Each analysed parcel gets a plot, and in it a sign for each resource, as big as its seam is rich. */
export function drawDeposits({ pen, textures, view }: Frame, game: Harvest, depth: Depth): void {
  const { maze } = game.land;
  const area = {
    x: Math.floor(view.x),
    y: Math.floor(view.y),
    width: view.width + 1,
    height: view.height + 1,
  };
  forEachTile(maze, area, (x, y, tile) => {
    if (
      !isDiscovered(game, tile) ||
      maze.tiles[tile] === TILE.wall ||
      maze.tiles[tile] === TILE.gap
    )
      return;
    const classes = RESOURCES.map((resource) => {
      const { grade, amount, full } = knownDeposit(game, tile, `${resource}-${depth}`)!;
      return amount === 0 ? 0 : Math.ceil((grade * amount) / full / 3);
    });
    const plot = textures.painted(`plot ${depth} ${classes.join('')}`, 1, 1, (brush) => {
      brush.scale(brush.canvas.width, brush.canvas.width);
      brush.roundRect(0.04, 0.04, 0.92, 0.92, 0.14);
      const richest = Math.max(...classes);
      brush.fillStyle = `${GOOD_COLOURS[RESOURCES[classes.indexOf(richest)]!]}${WASHES[richest]}`;
      brush.fill();
      if (depth === 'deep') brush.setLineDash([0.14, 0.09]);
      Object.assign(brush, { strokeStyle: `${PLOT_COLOURS[depth]}50`, lineWidth: 0.035 }).stroke();
      RESOURCES.forEach((resource, i) => {
        const [size, corner] = [SIGN_SIZES[classes[i]!]!, CORNERS[i]!];
        if (size > 0)
          brush.drawImage(
            imageOf(drawingOfGood(resource)),
            corner.x - size / 2,
            corner.y - size / 2,
            size,
            size,
          );
      });
    });
    pen.draw(plot, { x: x + 0.5, y: y + 0.5 });
  });
}
