/**
 * Play on a slow screen. Each command lands late, and the pilot allows for it as people do: it
 * steers from where its presses so far will have taken it. Of the others it foresees nothing.
 */
import type { Command, Seat } from '../rules/command';
import { heedWish, steerAtCentre } from '../rules/hero';
import { hasArrived, stepsIntoMove } from '../rules/movement';
import { travel } from '../rules/travel';
import { STEPS_PER_TILE, STRIDE, type Ticks } from '../rules/units';
import { listen } from '../rules/wishes';
import type { Hero, World } from '../rules/world';
import type { Pilot, PilotedMode } from './piloting';

export function withLag(steer: Pilot, seat: Seat, mode: PilotedMode, delayTicks: Ticks): Pilot {
  const onTheWay: Command[] = Array.from({ length: delayTicks }, () => ({}));
  let before: Hero | undefined;
  let speed: number | undefined;

  return (game) => {
    const actor = mode.contest
      ? mode.contest.actorOf(game, seat)
      : game.heroes.find((hero) => hero.seat === seat);
    const isMoving = actor?.caughtAt === null && game.phase === 'playing';
    if (isMoving && before) speed = speedBetween(before, actor) ?? speed;
    before = isMoving ? { ...actor } : undefined;

    const command = steer(
      isMoving ? foreseen(game, seat, actor, onTheWay, speed ?? game.tuning.heroSpeed) : game,
    );
    // A game waits for a choice, so that one is never too late.
    const isChoice = mode.awaitsChoice?.(game);
    // Nobody presses a button again before the last press has had time to show.
    const isRepeat = onTheWay.some(({ action }) => action !== undefined);
    onTheWay.push(isChoice || isRepeat ? { ...command, action: undefined } : command);
    const landing = onTheWay.shift()!;
    return isChoice ? { ...landing, action: command.action } : landing;
  };
}

/** Over one tick, whatever the ground or a card has made of it. A turn or a stop tells nothing. */
function speedBetween(before: Hero, now: Hero): number | undefined {
  if (now.effort === 0 || now.effort !== before.effort || now.dir !== before.dir) return undefined;
  const steps = stepsIntoMove(now) - stepsIntoMove(before);
  const stepsTaken = ((steps % STEPS_PER_TILE) + STEPS_PER_TILE) % STEPS_PER_TILE;
  return stepsTaken * STRIDE * now.effort + now.stride - before.stride;
}

/** The game with that actor alone moved on, at a steady speed, by the commands still to land. */
function foreseen(game: World, seat: Seat, actor: Hero, commands: Command[], speed: number): World {
  const ahead = { ...actor };
  const player = { ...game.players[seat]! };
  const moved = <A extends object>(it: A): A => (it === actor ? (ahead as A) : it);
  const world = {
    ...game,
    players: game.players.with(seat, player),
    heroes: game.heroes.map(moved),
    ghosts: game.ghosts.map(moved),
  };
  for (const [i, command] of commands.entries()) {
    listen(player, ahead, command, game.tick + 1 + i);
    heedWish(world, ahead);
    travel(world, ahead, speed, () => {
      if (hasArrived(ahead)) steerAtCentre(world, ahead, player);
      return true;
    });
  }
  return world;
}
