/** The bonus: a bat comes in by a tunnel, flutters about the heroes' start, and flies off. */
import { opposite, type Direction } from '../../maze/direction';
import { pick } from '../../maze/random';
import { touches } from '../collisions';
import { greedyWay, waysOn } from '../greedy';
import { actorAt, centreOf, isAtCentre, setOff, tileAt, tryStep } from '../movement';
import { award } from '../score';
import type { Ticks } from '../units';
import type { Actor, World } from '../world';
import { BAT, type NightsTuning } from './tuning';

export interface Bat extends Actor {
  /** On the play clock. */
  leavesAt: Ticks;
}

export interface BatVisits {
  bat: Bat | null;
  batsSeen: number;
  tuning: NightsTuning;
}

export function advanceBat(world: World & BatVisits): void {
  if (world.bat) flutter(world, world.bat);
  else summonIfDue(world);
}

function flutter(world: World & BatVisits, bat: Bat): void {
  const { board } = world;
  bat.stride += BAT.speed;
  while (tryStep(bat, board)) if (isAtCentre(bat)) steerBat(world, bat, opposite(bat.dir));

  // Once a tick is enough here: bat and hero together cover less than a box in that time.
  const hero = world.heroes.find((h) => touches(world, h, bat));
  const at = { x: bat.x, y: bat.y };
  if (hero) {
    const points = world.tuning.batPoints;
    award(world, hero, points);
    world.events.push({ type: 'bat-eaten', seat: hero.seat, at, points });
    world.bat = null;
  } else if (world.clock >= bat.leavesAt) {
    world.events.push({ type: 'bat-left', at });
    world.bat = null;
  }
}

function summonIfDue(world: World & BatVisits): void {
  if (world.batsSeen === BAT.percentsEaten.length || world.sweetsLeft === 0) return;
  const eaten = world.sweetsAtStart - world.sweetsLeft;
  if (eaten * 100 < world.sweetsAtStart * BAT.percentsEaten[world.batsSeen]!) return;

  const { maze, tunnelMouths, outdoors } = world.board;
  const entry = pick(world.random, tunnelMouths.length > 0 ? tunnelMouths : outdoors);
  world.bat = Object.assign(actorAt(maze, entry), { leavesAt: world.clock + BAT.visitTicks });
  world.batsSeen++;
  steerBat(world, world.bat, null);
  world.events.push({ type: 'bat-appeared', at: centreOf(maze, entry) });
}

function steerBat(world: World, bat: Bat, back: Direction | null): void {
  const { maze, lanes, heroStarts } = world.board;
  const tile = tileAt(maze, bat);
  const ways = waysOn(lanes, tile, back);
  if (ways.length === 0) return;
  setOff(bat, lanes, tile, greedyWay(bat, centreOf(maze, heroStarts[0]!), ways));
}
