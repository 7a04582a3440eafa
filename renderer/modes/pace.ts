/** The pace of the plain game on each night, which the other modes' begin from. */
import { BAT } from '../mechanics/bat/bat';
import { GLOOM } from '../mechanics/gloom/gloom';
import { HUNTER } from '../mechanics/hunter/hunter';
import type { Listing, Setting } from '../rules/moments';
import {
  LEAVING,
  USUAL_GHOSTS,
  USUAL_PAUSES_AND_BITES,
  type Difficulty,
  type Tuning,
} from '../rules/tuning';
import { percentOf, seconds, type Speed, type Ticks } from '../rules/units';

/** Percentages of the figures for each night; the hunter's is of the hero's speed. */
const BY_DIFFICULTY = {
  gentle: { ghostSpeed: 82, fright: 160, scatter: 100, release: 150, hunter: 50 },
  normal: { ghostSpeed: 100, fright: 100, scatter: 100, release: 100, hunter: 60 },
  nightmare: { ghostSpeed: 110, fright: 60, scatter: 50, release: 40, hunter: 68 },
} satisfies Record<Difficulty, object>;

const BY_STAGE = [
  { fromNight: 1, hero: 750, ghost: 700, release: 20, waves: [7, 20, 7, 20, 5, 20, 5] },
  { fromNight: 2, hero: 850, ghost: 800, release: 16, waves: [7, 20, 7, 20, 5] },
  { fromNight: 5, hero: 940, ghost: 890, release: 10, waves: [5, 20, 5, 20, 5] },
];

/** By night; the last entry holds from then on. Fright eases at nights 5 and 9, then shrinks. */
const FRIGHT_SECONDS = [6, 5, 4, 3, 5, 4, 3.5, 3, 4, 3, 2.5, 2.5, 2];
const BAT_POINTS = [100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000];
const HASTE_SPEED: Speed = 40;

const stageOf = (night: number) => BY_STAGE.findLast(({ fromNight }) => night >= fromNight)!;
const onNight = (night: number, table: number[]): number =>
  table[Math.min(night, table.length) - 1]!;
const scaled = (value: number, by: number): number => Math.round((value * by) / 100);

export function tuningFor(night: number, difficulty: Difficulty): Tuning {
  const [stage, percent] = [stageOf(night), BY_DIFFICULTY[difficulty]];
  // The spread comes last: V8 gives a new shape to every object that begins with one and adds to it.
  return {
    heroSpeed: stage.hero,
    ghostSpeed: 2 * scaled(stage.ghost / 2, percent.ghostSpeed),
    ghostKinds: USUAL_GHOSTS,
    hasteSpeed: HASTE_SPEED,
    waveTicks: stage.waves.map((wave, i) => scaled(seconds(wave), i % 2 ? 100 : percent.scatter)),
    frightTicks: scaled(seconds(onNight(night, FRIGHT_SECONDS)), percent.fright),
    sweetsPerRelease: scaled(stage.release, percent.release),
    leaving: LEAVING,
    ...USUAL_PAUSES_AND_BITES,
  };
}

/** A percentage of the hero's speed, and one of that. It is even, so that a tunnel can halve it. */
export function ghostSpeedAt(hero: Speed, ofHero: number, byDifficulty: number): Speed {
  return 2 * percentOf(percentOf(hero / 2, ofHero), byDifficulty);
}

/** `ghost` is a percentage of the hero's speed, `fright` is in seconds and `release` in sweets. */
interface Pace {
  hero: Speed;
  ghost: number;
  fright: number;
  release: number;
}

/** For a mode with a table of its own: a night's row on Normal, and the difficulty's percentages of it. */
export function tuningAt(
  { hero, ghost, fright, release }: Pace,
  percent: Omit<Pace, 'hero'>,
): Pick<Tuning, 'heroSpeed' | 'ghostSpeed' | 'frightTicks' | 'sweetsPerRelease'> {
  return {
    heroSpeed: hero,
    ghostSpeed: ghostSpeedAt(hero, ghost, percent.ghost),
    frightTicks: percentOf(seconds(fright), percent.fright),
    sweetsPerRelease: percentOf(release, percent.release),
  };
}

/** Scatter, chase, scatter… in a night of rings. */
export const RINGED_WAVES = [4, 16, 4, 16, 3, 20, 3, 20, 3].map(seconds);

/** It only creeps, but it runs down whoever sprints for the gate with no ring on the way. It gathers its whole speed in a percentage of that time. */
export function tetheredGloom(ticks: Ticks, percent: number): Listing {
  const [leastPercent, mostPercent] = [15, 45];
  return GLOOM.listed({
    leastPercent,
    mostPercent,
    recoil: 2,
    tether: { tiles: 120, percent: 150 },
    quickensTicks: percentOf(ticks / (mostPercent - leastPercent), percent),
  });
}

export function batOn(night: number): Listing {
  return BAT.listed({ points: onNight(night, BAT_POINTS) });
}

/** It keeps its share of the hero's speed, where that is not the plain game's. */
export function hunterOn(night: number, difficulty: Difficulty, heroSpeed?: Speed): Listing {
  const { hero } = stageOf(night);
  const speed = scaled(hero, BY_DIFFICULTY[difficulty].hunter);
  return HUNTER.listed({ speed: Math.round((speed * (heroSpeed ?? hero)) / hero) });
}

/** With the bat, and on Nightmare the hunter. */
export function plainSetting(
  night: number,
  difficulty: Difficulty,
  hasHunter = difficulty === 'nightmare',
): Setting {
  return {
    tuning: tuningFor(night, difficulty),
    mechanics: { ...batOn(night), ...(hasHunter && hunterOn(night, difficulty)) },
  };
}
