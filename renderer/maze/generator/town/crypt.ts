/** Digs the ghosts' crypt, into a big block or into the ground outside the town. */
import { gridDistance, pointAt, TILE, type Point, type Tile, type TileKind } from '../../maze';
import { cheapest, type Site } from './site';

/** In tiles of walking: the least from the start to a crypt's door, where there is any choice. */
const LEAST_WALK = 12;

/** `reach` is in tiles, to each side of the door. */
interface Room {
  reach: number;
  rows: number;
}

/** As near to `wish` as there is room, and with its door on the side that is farther from the start. */
export function digCrypt(site: Site, ghosts: string, wish: Point): void {
  const { marks, walks, width } = site;
  const oneRow = { reach: Math.floor(ghosts.length / 2), rows: 1 };
  const shapes = ghosts.length <= 3 ? [oneRow] : [oneRow, { reach: 1, rows: 2 }];
  const digs = site.lanes.flatMap((mouth) =>
    [width, -width].flatMap((inward) =>
      shapes.flatMap((shape) => {
        const room = roomBehind(site, mouth + inward, inward, shape);
        if (!room) return [];
        const miss = gridDistance(pointAt(site, room[0]!), wish);
        const haste = Math.max(0, LEAST_WALK - walks[mouth]!);
        return { door: mouth + inward, room, cost: 2 * miss + haste - walks[mouth]! / 4 };
      }),
    ),
  );
  const { door, room } = cheapest(digs, ({ cost }) => cost);
  marks[door] = TILE.door;
  // With a bed to spare, it is the one behind the door, so that they stand evenly about it.
  const beds = ghosts.length % 2 === 0 && ghosts.length < room.length ? room.slice(1) : room;
  for (const tile of room) marks[tile] = (ghosts[beds.indexOf(tile)] ?? TILE.floor) as TileKind;
}

/** A row at a time from the middle outwards, if there is solid wall for it and all round it. */
function roomBehind(
  { marks }: Site,
  door: Tile,
  inward: number,
  { reach, rows }: Room,
): Tile[] | undefined {
  for (let row = 0; row <= rows + 1; row++)
    for (let side = -reach - 1; side <= reach + 1; side++)
      if (marks[door + row * inward + side] !== TILE.wall) return undefined;
  const tiles: Tile[] = [];
  for (let row = 1; row <= rows; row++) {
    const middle = door + row * inward;
    tiles.push(middle);
    for (let side = 1; side <= reach; side++) tiles.push(middle - side, middle + side);
  }
  return tiles;
}
