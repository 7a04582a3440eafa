/** The sparks, rings, floating points and jolts of the camera that answer each event. */
import { FRIGHT_COLOURS, PLAYER_COLOURS } from '../art/cast';
import { middleOf, type Point } from '../maze/maze';
import { createRandom, randomBelow } from '../maze/random';
import type { GameEvent } from '../rules/events';
import type { Actor, World } from '../rules/world';
import { POINTS } from '../rules/tuning';
import { TICKS_PER_SECOND } from '../rules/units';
import { throwOf } from './culprits';
import { besideIn, bounced, sizeOfLabel } from './edges';
import { FlashRation } from './flash-ration';
import { easeOut, inTiles, progress, type Frame } from './frame';
import { DEATH } from './hero-figure';
import { Moods, type Mood, type MoodName } from './moods';

export const ALARM = '#ff4060';
export const GOLD = '#ffd84a';
export const EMBER = '#ff9a2e';
export const WHITE = '#ffffff';

interface Flourish {
  /** Seconds. */
  startsAt: number;
  lasts: number;
  /** For one that is renewed. */
  key?: string;
  /** `age` runs from 0 to 1. */
  draw(frame: Frame, age: number): void;
}

/** What the camera does besides following the heroes. */
export interface Lens {
  /** In tiles, sideways. */
  jolt: number;
  /** How much it has pushed in, from 0, and towards what. */
  push: number;
  towards: Point;
}

/** Light that runs out along the walls from a place. In tiles. */
export interface Wave extends Point {
  radius: number;
  alpha: number;
  /** It follows another, and is thinner. */
  isEcho: boolean;
}

const WAVE = { tilesASecond: 30, lasts: 1.1 };
/** A heavy knock. Any faster, and every bright edge in the picture would flicker past the limit on flashes. */
const JOLTS_A_SECOND = 3;
/** Sparks are painted in sizes this many tiles apart, since one that is scaled costs several times as much to draw. */
const SPARK_STEP = 0.125;
const LOSS_SECONDS = 0.6;
/** A flash this many tiles across, or a wave, waits so many seconds for its turn. A lesser one is left out. */
const GREAT_FLASH = { size: 14, patience: 0.5 };
/** In tiles: a number floats up from this far off its place, to be clear of whoever stands there. */
const FLOAT = { gap: 0.85, rise: 0.5 };

export class Effects {
  private readonly moods = new Moods();
  private readonly flashes = new FlashRation();
  private shaking = { size: 0, startsAt: 0, lasts: 1 };
  private pushing = { push: 0, towards: { x: 0, y: 0 }, startsAt: 0, lasts: 1 };
  private waves: (Point & { startsAt: number; isEcho: boolean })[] = [];
  private live: Flourish[] = [];
  private lost?: { sum: number; label: Flourish };
  private now = 0;
  /** Apart from the game's generator, so that no spark can change a game. */
  private readonly random = createRandom(0);

  /** `others` are the actors besides heroes and ghosts. */
  answer(game: World, others: readonly (Actor | null)[] = []): void {
    this.now = game.tick / TICKS_PER_SECOND;
    for (const event of game.events) this.answerEvent(game, event, others);
  }

  draw(frame: Frame): void {
    this.live = this.live.filter(({ startsAt, lasts }) => frame.time < startsAt + lasts);
    for (const effect of this.live) {
      if (frame.time >= effect.startsAt)
        effect.draw(frame, (frame.time - effect.startsAt) / effect.lasts);
    }
  }

  lensAt(time: number): Lens {
    const { shaking, pushing } = this;
    const shaken = time - shaking.startsAt;
    const pushed = (time - pushing.startsAt) / pushing.lasts;
    return {
      jolt:
        shaking.size *
        (1 - progress(shaken, 0, shaking.lasts)) *
        Math.sin(2 * Math.PI * JOLTS_A_SECOND * shaken),
      push:
        pushing.push * easeOut(progress(pushed, 0, 0.15)) * easeOut(1 - progress(pushed, 0.7, 1)),
      towards: pushing.towards,
    };
  }

  wavesAt(time: number): Wave[] {
    this.waves = this.waves.filter(({ startsAt }) => time < startsAt + WAVE.lasts);
    return this.waves
      .filter(({ startsAt }) => time >= startsAt)
      .map(({ x, y, startsAt, isEcho }) => ({
        x,
        y,
        isEcho,
        radius: (time - startsAt) * WAVE.tilesASecond,
        alpha: 1 - progress(time - startsAt, 0.6 * WAVE.lasts, WAVE.lasts),
      }));
  }

  shake(size: number, lasts = 0.3): void {
    this.shaking = { size, startsAt: this.now, lasts };
  }

  /** A lesser push does not cut a greater one short. */
  pushIn(towards: Point, push: number, lasts: number): void {
    if (this.lensAt(this.now).push < push / 4)
      this.pushing = { push, towards, startsAt: this.now, lasts };
  }

  wave(at: Point, delay = 0): void {
    const startsAt = this.flashes.grant(this.now + delay, GREAT_FLASH.patience);
    if (startsAt !== null && !this.waves.some((it) => it.startsAt === startsAt))
      this.waves.push({ ...at, startsAt, isEcho: delay > 0 });
  }

  /** Has a figure act. Put in a mood on every tick, it stays in it. */
  mood(figure: object, name: MoodName, cause: Point, lasts = 0.1): void {
    this.moods.put(figure, name, cause, this.now, lasts);
  }

  moodOf(figure: object, time = this.now): Mood | undefined {
    return this.moods.of(figure, time);
  }

  /** For light that is drawn elsewhere: whether it may flash on this tick. If so, that counts as a flash. */
  claimFlash(): boolean {
    return this.flashes.grant(this.now) !== null;
  }

  /** Anything else that lasts a while. */
  add(lasts: number, draw: Flourish['draw'], delay = 0): void {
    this.live.push({ startsAt: this.now + delay, lasts, draw });
  }

  /** Takes the place of the last with that key, so that what is shown again and again never doubles or blinks. */
  renew(key: string, lasts: number, draw: Flourish['draw']): void {
    this.live = [
      ...this.live.filter((it) => it.key !== key),
      { key, startsAt: this.now, lasts, draw },
    ];
  }

  /** A bloom of light, for those who can bear one. */
  flash(at: Point, colour: string, size: number, lasts = 0.4): void {
    const startsAt = this.flashes.grant(
      this.now,
      size < GREAT_FLASH.size ? 0 : GREAT_FLASH.patience,
    );
    if (startsAt === null) return;
    const draw: Flourish['draw'] = ({ pen, textures, comfort }, age) => {
      const pose = {
        ...at,
        scaleX: (size / 4) * (0.5 + 0.5 * easeOut(age)),
        alpha: 0.8 * (1 - age) ** 2,
        isSoft: true,
      };
      if (!comfort.reducedFlashing) pen.draw(textures.glow(colour, 4), pose);
    };
    this.live.push({ startsAt, lasts, draw });
  }

  /** A few sparks somewhere on an upright line, such as the front of the shimmer. */
  twinkle(x: number, top: number, height: number): void {
    this.burst({ x, y: top + height * this.chance() }, WHITE, 2, 0.7);
  }

  private answerEvent(game: World, event: GameEvent, others: readonly (Actor | null)[]): void {
    const at = placeOfEvent(game, event);
    if (!at) return;
    switch (event.type) {
      case 'sweet-eaten':
        return this.burst(at, GOLD, 3, 0.85, 0, 0.3);
      case 'pumpkin-eaten':
        this.ring(at, EMBER, 5);
        this.burst(at, EMBER, 14, 2.2);
        return this.float(at, String(POINTS.pumpkin), EMBER, 0.75);
      case 'ghost-bitten': {
        // Each bite on one pumpkin is louder than the last.
        const { run, points } = event;
        this.flash(at, GOLD, 6 + 2 * run);
        this.ring(at, WHITE, 3);
        this.ring(at, GOLD, 5 + run);
        this.burst(at, FRIGHT_COLOURS.frightened, 16 + 4 * run, 2.6 + 0.6 * run, 0, 0.8);
        this.burst(at, WHITE, 10, 1.6);
        this.shake(0.05 + 0.03 * run, 0.2);
        this.pushIn(at, 0.03 + 0.015 * run, 0.45);
        return this.float(at, String(points), WHITE, 1.1 + 0.15 * run);
      }
      case 'hero-caught': {
        if (game.phase === 'death') this.shake(0.14);
        this.ring(at, WHITE, 3);
        if (game.phase !== 'death' && game.rescueTicks > 0) return;
        const hero = game.heroes.find(({ seat }) => seat === event.seat);
        const by = hero ? throwOf(game, hero, others) : { x: 0, y: 0 };
        const landing = { x: at.x + by.x, y: at.y + by.y };
        return this.burst(landing, PLAYER_COLOURS[event.seat]!, 20, 2.4, DEATH.goneAt - 0.1);
      }
      case 'hero-faded':
        this.shake(0.1);
        return this.burst(at, PLAYER_COLOURS[event.seat]!, 20, 2.4);
      case 'hero-shrugged':
        this.ring(at, GOLD, 4);
        return this.burst(at, GOLD, 12, 1.8);
      case 'hero-leapt':
        return this.burst(at, WHITE, 5, 0.8, 0, 0.35);
      case 'hero-arrived':
        return this.ring(at, PLAYER_COLOURS[event.seat]!, 5);
      case 'ghost-revived':
        return this.burst(at, WHITE, 6, 1.1);
    }
  }

  burst(at: Point, colour: string, count: number, reach: number, delay = 0, size = 0.5): void {
    const sparks = Array.from({ length: count }, (_, i) => {
      const angle = ((i + this.chance()) / count) * 2 * Math.PI;
      const distance = reach * (0.55 + 0.45 * this.chance());
      return { x: Math.cos(angle) * distance, y: Math.sin(angle) * distance };
    });
    this.live.push({
      startsAt: this.now + delay,
      lasts: 0.2 + reach * 0.18,
      draw({ pen, textures, comfort, view }, age) {
        if (comfort.reducedMotion) return;
        const out = easeOut(age);
        // They grow as they part, or they would begin as one bright blot.
        const steps = Math.round((size * Math.min(0.3 + 5 * age, 1 - age ** 2)) / SPARK_STEP);
        if (steps === 0) return;
        const texture = textures.spark(colour, steps * SPARK_STEP);
        for (const { x, y } of sparks) {
          const to = { x: at.x + x * out, y: at.y + y * out + 0.25 * age ** 2 };
          pen.draw(texture, bounced(view, at, to, size));
        }
      },
    });
  }

  ring(at: Point, colour: string, size: number): void {
    this.live.push({
      startsAt: this.now,
      lasts: 0.45,
      draw({ pen, textures, comfort }, age) {
        const scaleX = comfort.reducedMotion ? 0.6 : 0.2 + 0.8 * easeOut(age);
        pen.draw(textures.ring(colour, size), { ...at, scaleX, alpha: 1 - age });
      },
    });
  }

  /** One with a key takes the place of the last with that key. */
  float(at: Point, text: string, colour: string, size: number, lasts = 1.1, key?: string): void {
    if (key) this.live = this.live.filter((it) => it.key !== key);
    this.live.push({
      key,
      startsAt: this.now,
      lasts,
      draw({ pen, textures, comfort, view }, age) {
        const [rise, pop] = comfort.reducedMotion
          ? [0.5, 1]
          : [easeOut(age), easeOut(progress(age, 0, 0.15))];
        const place = besideIn(view, at, sizeOfLabel(text, size), FLOAT.gap, FLOAT.rise * rise);
        const pose = { ...place, scaleX: 0.4 + 0.6 * pop, alpha: 1 - progress(age, 0.7, 1) };
        pen.draw(textures.label(text, colour, size), pose);
      },
    });
  }

  /** Floats what has been lost. Losses that come close together show as one sum. */
  loss(at: Point, count: number, colour: string): void {
    const { lost } = this;
    const isMore = lost !== undefined && this.now - lost.label.startsAt < LOSS_SECONDS;
    if (isMore) this.live = this.live.filter((it) => it !== lost.label);
    const sum = count + (isMore ? lost.sum : 0);
    this.float(at, `−${sum}`, colour, 1.1);
    this.lost = { sum, label: this.live.at(-1)! };
  }

  /** From 0 to 1. */
  chance(): number {
    return randomBelow(this.random, 1000) / 1000;
  }
}

/** In tiles from the maze's corner. */
export function placeOfEvent({ board }: World, event: GameEvent): Point | null {
  if ('at' in event) return inTiles(event.at);
  return 'tile' in event ? middleOf(board.maze, event.tile) : null;
}
