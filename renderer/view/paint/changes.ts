/** What a change of tiles does to the painted ground. */
import { pointAt, type Point } from '../../maze/maze';
import type { PropSpot } from '../../maze/prop-spots';
import type { Area } from '../../maze/wall-outline';
import { foodOn } from '../../rules/pickups';
import type { Easel } from './easel';

export function overlap(a: Area, b: Area): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

const areaOf = ({ x, y, size }: PropSpot): Area => ({
  x: x - size / 2,
  y: y - size / 2,
  width: size,
  height: size,
});

/** Props are dealt out over the whole maze, so left alone one new wall would shuffle them all. */
export function withPropsKept(before: Easel, after: Easel): Easel {
  const changed = changedGround(before, after);
  const kept = before.props.filter((prop) => !changed.some((tile) => overlap(tile, areaOf(prop))));
  const added = after.props.filter(
    (prop) =>
      changed.some((tile) => overlap(tile, areaOf(prop))) &&
      !kept.some((other) => overlap(areaOf(other), areaOf(prop))),
  );
  return { ...after, props: [...kept, ...added] };
}

export function areasToRepaint(before: Easel, after: Easel): Area[] {
  const { width, height } = after.maze;
  if (before.overhangs !== after.overhangs || before.hasRelief !== after.hasRelief)
    return [{ x: 0, y: 0, width, height }];
  const props = [
    ...before.props.filter((prop) => !after.props.includes(prop)),
    ...after.props.filter((prop) => !before.props.includes(prop)),
  ];
  // Whether an edge is a wall depends on the tile across the maze from it.
  const acrossFrom = ({ x, y }: Point): Area[] => [
    ...(x === 0 || x === width - 1 ? [{ x: width - 1 - x, y, width: 1, height: 1 }] : []),
    ...(y === 0 || y === height - 1 ? [{ x, y: height - 1 - y, width: 1, height: 1 }] : []),
  ];
  const tiles = changedGround(before, after);
  return [...tiles, ...tiles.flatMap(acrossFrom), ...props.map(areaOf)];
}

/** Pickups are no part of the ground: under each is floor. */
function changedGround({ maze: before }: Easel, { maze: after }: Easel): Area[] {
  const isFloor = (mark: string): boolean => foodOn(mark) === mark;
  return Array.from(after.tiles).flatMap((mark, tile) => {
    const was = before.tiles[tile]!;
    const isSame = was === mark || (isFloor(was) && isFloor(mark));
    return isSame ? [] : { ...pointAt(after, tile), width: 1, height: 1 };
  });
}
