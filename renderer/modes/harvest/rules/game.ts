/** Harvest: probe the land, work its seams, and light five beacons before dawn. */
import { boardOf } from '../../../maze/board';
import { createWorld, type Party } from '../../../rules/chase';
import type { Commands } from '../../../rules/command';
import { bindAct } from '../../../rules/moments';
import { sendHome } from '../../../rules/crypt';
import { layOutFood } from '../../../rules/pickups';
import { heroAtStart } from '../../../rules/hero';
import { centreOf, putOn } from '../../../rules/movement';
import { emptyOccupancy, occupy } from '../../../rules/occupancy';
import { takeGhost } from '../../../rules/players';
import { restoreWorld, saveWorld } from '../../../rules/saving';
import { advance } from '../../../rules/tick';
import { SAFE_TICKS } from '../../../rules/tuning';
import { TICKS_PER_SECOND } from '../../../rules/units';
import { enterPhase } from '../../../rules/world';
import { lightBeaconsInReach } from './beacons';
import { doWork } from './building';
import { flyCouriers } from './couriers';
import { pointWayHome, wakeCrypts } from './crypts';
import { refillSeams } from './deposits';
import { advanceFinale } from './finale';
import { rewardGoals } from './goals';
import { scareHaunters, sendHaunterIfDue } from './haunting';
import { recordHistory } from './history';
import { BUILDING_KINDS, GOODS, isPurchase, isWork, SEAMS, tableOf } from './kinds';
import { relight } from './light';
import { buy } from './market';
import { endNightIfOver, finish, keepTime, ticksToDawn } from './night';
import { isWithin } from './parcels';
import { directRaiders } from './raiders';
import { advanceRaid } from './raids';
import { directGhosts } from './roaming';
import type { Harvest, HarvestPlan, SavedHarvest } from './state';
import { runBuildings, visitExtractors } from './upkeep';

export function startHarvest(plan: HarvestPlan, { seed, roles }: Party): Harvest {
  const { maze, tuning } = plan;
  const game: Harvest = {
    ...createWorld(plan, boardOf(maze), { seed, roles }),
    land: plan,
    lives: tuning.lives,
    discovered: Array.from(maze.tiles, () => 0),
    drained: tableOf(SEAMS, () => ({})),
    stock: tableOf(GOODS, () => 0),
    buildings: [],
    lit: [],
    upgrades: [],
    couriers: [],
    raid: null,
    finale: null,
    agendas: [],
    nextHauntAt: tuning.hauntEveryTicks,
    tally: {
      built: tableOf(BUILDING_KINDS, () => 0),
      collected: tableOf(SEAMS, () => 0),
      pumpkinsGrown: 0,
      hauntsEnded: 0,
      raidsRepelled: 0,
      trips: 0,
    },
    goalsMet: [],
    history: [],
    occupancy: emptyOccupancy(maze),
    dread: new Uint16Array(maze.tiles.length),
    sites: new Map(),
  };
  takePart(game);
  layOutFood(game);
  recordHistory(game);
  wakeCrypts(game, tuning.cryptsAtDusk);
  game.players.forEach(({ role }, seat) => role === 'ghost' && takeGhost(game, seat));
  regroup(game);
  return game;
}

export function advanceHarvest(game: Harvest, commands: Commands): void {
  advance(game, commands, moveOn);
}

/** Its rules are too closely knit to be mechanics, but they act at the same moments. */
function takePart(game: Harvest): void {
  const { onCommands, beforeMoves, afterMoves, answer } = game.schedule;
  onCommands.push((commands) => takeOrders(game, commands));
  beforeMoves.push(() => directAll(game));
  afterMoves.push(bindAct(runTheLand, game));
  answer.push(() => game.events.length > 0 && answerEvents(game));
}

function takeOrders(game: Harvest, commands: Commands): void {
  for (const hero of game.heroes) {
    const action = commands[hero.seat]?.action;
    if (action && isWork(action)) doWork(game, hero, action);
    else if (action && isPurchase(action)) buy(game, hero, action);
  }
}

function directAll(game: Harvest): void {
  sendHaunterIfDue(game);
  directRaiders(game);
  advanceRaid(game);
  directGhosts(game);
}

function runTheLand(game: Harvest): void {
  flyCouriers(game);
  if (game.clock % TICKS_PER_SECOND === 0) {
    const second = game.clock / TICKS_PER_SECOND;
    refillSeams(game, second);
    runBuildings(game);
    keepTime(game, second);
  }
  if (game.phase === 'death') return;
  visitExtractors(game);
  lightBeaconsInReach(game);
  advanceFinale(game);
  endNightIfOver(game);
}

/** The core knows nothing of the stock, the haunts or the goals: they follow from what it reports. */
function answerEvents(game: Harvest): void {
  game.stock.sweets += game.events.filter(({ type }) => type === 'sweet-eaten').length;
  scareHaunters(game);
  rewardGoals(game);
}

function moveOn(game: Harvest, after: 'death' | 'cleared'): void {
  switch (after) {
    case 'death':
      return game.lives === 0 || ticksToDawn(game) <= 0 ? finish(game, 'lost') : regroup(game);
    case 'cleared':
      if (game.tick - game.phaseStartedAt >= (game.tuning.finale?.fireworkTicks ?? 0))
        finish(game, 'won');
  }
}

/** The heroes start from the last beacon lit, or the camp. The rest of the night goes on as it was. */
function regroup(game: Harvest): void {
  const { maze } = game.land;
  const hearth = game.lit.at(-1) ?? game.board.heroStarts[0]!;
  game.heroes = game.players.flatMap(({ role }, seat) =>
    role === 'hero' ? heroAtStart(game, seat) : [],
  );
  for (const hero of game.heroes) {
    putOn(hero, maze, hearth);
    hero.safeUntil = game.clock + SAFE_TICKS;
  }
  for (const ghost of game.ghosts) {
    const isNear = isWithin(ghost, centreOf(maze, hearth), game.tuning.scareRange);
    if (isNear && ghost.state === 'roaming') sendHome(game, ghost);
  }
  enterPhase(game, 'ready');
  game.events.push({ type: 'ready' });
}

export function saveHarvest(game: Harvest): SavedHarvest {
  const { land: _land, sites: _sites, discovered, ...rest } = game;
  return { ...saveWorld(rest), discovered: discovered.join('') };
}

export function restoreHarvest(plan: HarvestPlan, saved: SavedHarvest): Harvest {
  const world = restoreWorld(plan, saved, boardOf);
  const game: Harvest = {
    ...world,
    land: plan,
    discovered: Array.from(saved.discovered, Number),
    occupancy: emptyOccupancy(plan.maze),
    dread: new Uint16Array(plan.maze.tiles.length),
    sites: new Map(world.buildings.map((building) => [building.tile, building])),
  };
  takePart(game);
  for (const hero of game.heroes) occupy(game.occupancy.heroes, hero.seat, hero);
  for (const ghost of game.ghosts) occupy(game.occupancy.ghosts, ghost.index, ghost);
  relight(game);
  pointWayHome(game);
  return game;
}
