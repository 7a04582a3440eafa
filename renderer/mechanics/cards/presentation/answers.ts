/** How the picture answers a card being played. */
import { FRIGHT_COLOURS, PLAYER_COLOURS, WISP_COLOURS } from '../../../art/cast';
import { blockAt, blocksOf } from '../../../maze/blocks';
import type { Point, Tile } from '../../../maze/maze';
import type { GameEvent } from '../../../rules/events';
import { STEPS_PER_TILE, type Tenths } from '../../../rules/units';
import type { Hero, World } from '../../../rules/world';
import { EMBER, GOLD, WHITE, type Effects } from '../../../view/effects';
import { easeOut, inTiles, progress } from '../../../view/frame';
import { areaOf, centreOfArea } from '../../rings/presentation/shapes';
import { RINGS } from '../../rings/rings';
import { sendSpentOff } from '../../wisps/presentation/spending';
import { heroesInPlay } from '../deeds';
import { canCast } from '../special';
import { isDashing } from '../specials';
import type { Cards } from '../state';
import { atWork } from './at-work';
import { strikeBolt } from './bolt';
import { ANGER, CANDY, WITCHERY } from './colours';
import { showGain } from './gains';
import { showShieldBreaking, showShieldRising } from './shield';

/** In tiles. A ring's texture is this wide, and is stretched to a card's reach. */
const RING_SIZE = 10;
/** A bell is heard all over the maze, but a ring any wider than this would be a blur. */
const BELL_SEEN: Tenths = 80;
const SPARKS = 8;

export function answerCard(effects: Effects, cards: Cards, event: GameEvent, at: Point): void {
  const { world } = cards;
  switch (event.type) {
    case 'hero-dashed':
      return effects.burst(at, PLAYER_COLOURS[event.seat]!, 12, 1.8);
    case 'lantern-flashed':
      effects.flash(at, '#fff3b0', (3.2 * event.reach) / STEPS_PER_TILE, 0.55);
      return spread(effects, at, GOLD, event.reach);
    case 'whistle-blown':
      for (const delay of [0, 0.1, 0.2])
        spread(effects, at, WISP_COLOURS.asleep, event.reach, delay);
      return;
    case 'firework-burst':
      spread(effects, at, CANDY, event.reach);
      return [CANDY, GOLD, WISP_COLOURS.following].forEach((colour, i) =>
        effects.burst(at, colour, 16, event.reach / STEPS_PER_TILE / (1 + i / 2), 0.08 * i, 0.9),
      );
    case 'decoy-dropped':
    case 'pumpkin-sprouted':
      effects.ring(at, EMBER, 4);
      return effects.burst(at, '#b8d95a', 10, 1.6);
    case 'sweet-pulled':
      return pull(effects, heroOf(world, event.seat), at);
    case 'wisps-bit':
      return show(effects, at, 'cards/fangs');
    case 'fright-fed':
      return effects.ring(at, FRIGHT_COLOURS.frightened, 7);
    case 'grudge-grew':
      return effects.burst(at, ANGER, 10, 2.4, 0.2, 0.8);
    case 'rush-began':
      return effects.burst(at, CANDY, 10, 1.6);
    case 'special-ready':
      if (canCast(cards, event.seat)) effects.ring(at, GOLD, 3);
      return;
    case 'bell-tolled':
      for (const delay of [0, 0.25]) spread(effects, at, GOLD, BELL_SEEN, delay);
      return show(effects, above(at), 'cards/bell');
    case 'spell-cast':
      return spread(effects, at, WITCHERY, event.reach);
    case 'bolt-struck':
      return strikeBolt(effects, inTiles(event.from), at);
    case 'shield-raised':
      return showShieldRising(effects, cards, heroOf(world, event.seat), at);
    case 'hero-shrugged':
      if (!hasActed(world, 'bodyguard')) showShieldBreaking(effects, cards, at);
      return;
    case 'wisps-spent':
      sendSpentOff(effects, world);
      // A line that drains a wisp at a time would never be free of labels.
      if (event.spent.length > 1) effects.loss(at, event.spent.length, WISP_COLOURS.asleep);
      return;
    case 'wisps-banked':
      return showGain(
        effects,
        world,
        { x: at.x, y: at.y + 1.9 },
        'cards/purse',
        event.count,
        WISP_COLOURS.following,
      );
    case 'cards-fell-asleep':
      for (const hero of heroesInPlay(world))
        show(effects, above(inTiles(hero)), 'cards/asleep', 1.6);
      return;
    case 'card-acted':
      return answerDeed(effects, world, event.card, event.points);
  }
}

/** For the cards that have no event of their own. A ring or a bite shows its own points. */
function answerDeed(effects: Effects, world: World, card: string, points: number): void {
  const [[hero], art] = [heroesInPlay(world), `cards/${card}`];
  if (!hero) return;
  switch (card) {
    case 'tithe':
    case 'ransom':
      return showGain(effects, world, above(inTiles(hero)), art, points, GOLD);
    case 'shackle':
    case 'bodyguard':
    case 'threshold':
      return show(effects, above(inTiles(hero)), art, 0.9);
    case 'bonfire':
    case 'wildfire':
      for (const block of kindledBy(card, world)) {
        const { tiles } = blockAt(blocksOf(world.board), block)!;
        const middle = centreOfArea(areaOf(world.board.maze, tiles));
        kindle(effects, inTiles(hero), middle, card === 'bonfire' ? EMBER : WITCHERY);
      }
  }
}

/** Fire leaps over the walls to a block, and leaves a trail of sparks. */
function kindle(effects: Effects, from: Point, to: Point, colour: string): void {
  for (let spark = 1; spark <= SPARKS; spark++) {
    const along = spark / SPARKS;
    const x = from.x + (to.x - from.x) * along;
    const y = from.y + (to.y - from.y) * along - 1.5 * Math.sin(Math.PI * along);
    effects.add(
      0.6,
      ({ pen, textures }, age) => {
        pen.draw(textures.glow(colour, spark === SPARKS ? 4 : 1.4), {
          x,
          y,
          alpha: 0.7 * (1 - age),
        });
        pen.draw(textures.spark(colour, 0.8), { x, y, alpha: 1 - age ** 2 });
      },
      0.2 * along,
    );
  }
  effects.burst(to, colour, 10, 2, 0.2, 0.7);
}

/** A tile of each block that it has just lit. Wildfire's is the last of its ring's, and a bonfire's are in none. */
function kindledBy(card: 'bonfire' | 'wildfire', world: World): Tile[] {
  const ringed = world.events.flatMap((it) => (it.type === 'ring-closed' ? it.blocks : []));
  if (card === 'wildfire') return ringed.slice(-1);
  return RINGS.of(world)
    .state.hallowed.filter(({ tick, block }) => tick === world.tick && !ringed.includes(block))
    .map(({ block }) => block);
}

const hasActed = ({ events }: World, card: string): boolean =>
  events.some((it) => it.type === 'card-acted' && it.card === card);

const heroOf = ({ heroes }: World, seat: number): Hero => heroes.find((it) => it.seat === seat)!;

/** Clear of whoever stands there: over them, or at the top of the maze, under. */
const above = ({ x, y }: Point): Point => ({ x, y: y < 3.5 ? y + 2.2 : y - 2.2 });

/** A dash leaves a streak along the way it went. */
export function streakDashes(effects: Effects, cards: Cards): void {
  const [{ phase, heroes }, dash] = [cards.world, atWork(cards, 'dash')];
  if (!dash || phase !== 'playing') return;
  for (const hero of heroes) {
    if (!isDashing(dash, hero)) continue;
    const [at, colour] = [inTiles(hero), PLAYER_COLOURS[hero.seat]!];
    effects.add(0.35, ({ pen, textures }, age) =>
      pen.draw(textures.glow(colour, 2), { ...at, scaleX: 1 - age / 2, alpha: 0.3 * (1 - age) }),
    );
  }
}

/** A ring that stops just where the card's reach does. */
function spread(effects: Effects, at: Point, colour: string, reach: Tenths, delay = 0): void {
  const full = (2 * reach) / STEPS_PER_TILE / RING_SIZE;
  effects.add(
    0.5,
    ({ pen, textures, comfort }, age) => {
      const scaleX = full * (comfort.reducedMotion ? 1 : easeOut(age));
      pen.draw(textures.ring(colour, RING_SIZE), { ...at, scaleX, alpha: 1 - age ** 2 });
    },
    delay,
  );
}

function pull(effects: Effects, hero: Hero, from: Point): void {
  effects.add(0.2, ({ pen, textures, comfort, glideOf }, age) => {
    const [to, along] = [glideOf(hero), comfort.reducedMotion ? 0 : age ** 2];
    const pose = { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along };
    pen.draw(textures.spark(WHITE, 0.6), pose);
    pen.draw(textures.drawing({ art: 'pickups/sweet-1' }, 0.7), pose);
  });
}

function show(effects: Effects, at: Point, art: string, lasts = 0.6): void {
  effects.add(lasts, ({ pen, textures, comfort }, age) => {
    const scaleX = comfort.reducedMotion ? 1 : 0.5 + 0.5 * easeOut(progress(age * lasts, 0, 0.4));
    pen.draw(textures.drawing({ art }, 1.8), { ...at, scaleX, alpha: 1 - age ** 3 });
  });
}
