/** Digs the ghosts' crypt, into a big block or into the ground outside the town. */
import { gridDistance, pointAt, TILE, type Point, type Tile, type TileKind } from '../../maze';
import { cheapest, isLane, type Site } from './site';

/** In tiles of walking: the least from the start to a crypt's door, where there is any choice. */
const LEAST_WALK = 12;

interface Dig {
  door: Tile;
  /** From the middle outwards, the row by the door first. */
  room: Tile[];
}

/** As near to `wish` as there is room. */
export function digCrypt(site: Site, ghosts: string, wish: Point): void {
  const { marks, walks, width } = site;
  const sizes =
    ghosts.length <= 3 ? [[1, 1]] : [[ghosts.length <= 5 ? 2 : 3, 1], [1, 2]]; // prettier-ignore
  const digs = site.lanes.flatMap((mouth) =>
    [width, -width].flatMap((inward) =>
      isLane(site, mouth + inward) || isLane(site, mouth + 3 * inward)
        ? []
        : sizes.flatMap(([reach, rows]) => {
            const dig = digFrom(site, mouth, inward, reach!, rows!);
            if (!dig) return [];
            const miss = gridDistance(pointAt(site, dig.room[0]!), wish);
            const haste = Math.max(0, LEAST_WALK - walks[mouth]!);
            return { ...dig, cost: 2 * miss + haste - walks[mouth]! / 4 };
          }),
    ),
  );
  const { door, room } = cheapest(digs, ({ cost }) => cost);
  marks[door] = TILE.door;
  // An even number leave the tile behind the door empty, so as to stand evenly about it.
  const beds = ghosts.length % 2 === 0 && ghosts.length < room.length ? room.slice(1) : room;
  for (const tile of room) marks[tile] = (ghosts[beds.indexOf(tile)] ?? TILE.floor) as TileKind;
}

/** A room of so many rows, that reaches so far to each side of its door, if it would have wall all round. */
function digFrom(
  { marks }: Site,
  mouth: Tile,
  inward: number,
  reach: number,
  rows: number,
): Dig | undefined {
  const door = mouth + inward;
  for (let row = 0; row <= rows + 1; row++)
    for (let side = -reach - 1; side <= reach + 1; side++)
      if (marks[door + row * inward + side] !== TILE.wall) return undefined;
  const room: Tile[] = [];
  for (let row = 1; row <= rows; row++) {
    const middle = door + row * inward;
    room.push(middle);
    for (let side = 1; side <= reach; side++) room.push(middle - side, middle + side);
  }
  return { door, room };
}
