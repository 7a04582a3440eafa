/** How fast and how fierce each night of a run is. */
import { ELDER } from '../../mechanics/elder/elder';
import type { Road } from '../../mechanics/crossroads/state';
import { GREED } from '../../mechanics/greed/greed';
import { KEEPER } from '../../mechanics/keeper/keeper';
import { LATENESS } from '../../mechanics/lateness/lateness';
import { PROWL } from '../../mechanics/prowl/prowl';
import { SATED } from '../../mechanics/sated/sated';
import type { Listing, Setting } from '../../rules/moments';
import { MOST_SPEED } from '../../rules/schema';
import type { Difficulty } from '../../rules/tuning';
import { percentOf, seconds, type Ticks } from '../../rules/units';
import { keeperOn } from '../keepers';
import { batOn, RINGED_WAVES, tetheredGloom, tuningAt, tuningFor } from '../pace';
import { actOf, KEEPER_OF, LAST_NIGHT } from './acts';
import { amountUnder } from './moons';

/** On Normal: the first night's, what each night adds, and where that stops. `ghost` is % of `hero`. */
const PACE = {
  hero: { from: 790, by: 10, to: 950 },
  ghost: { from: 59, by: 3, to: 95 },
  fright: { from: 5, by: -0.15, to: 1 },
  release: { from: 30, by: -2, to: 8 },
};
/**
 * Each night after the last adds to the ghosts' speed, and takes seconds off the cards' waking. Speed has a limit
 * that the best hands can outlast, so it is the second that makes going on always end.
 */
const BEYOND_THE_END = { ghost: 3, drowsier: 10 };
const nightsBeyond = (night: number): number => Math.max(0, night - LAST_NIGHT);

/** Percentages of the ghosts' speed. An errand or a place that is harder in itself has slower ghosts. */
const BY_ERRAND = { gather: 104, hallow: 96, rescue: 80, escort: 100, outrun: 96, keeper: 66 };
const BY_PLACE = { graveyard: 94, patch: 104, manor: 106, marsh: 90, catacombs: 100, hallows: 100 };
const BY_DANGER = [97, 102, 114];
const BY_DIFFICULTY = {
  gentle: { ghost: 76, fright: 150, release: 150, time: 160 },
  normal: { ghost: 100, fright: 100, release: 100, time: 100 },
  nightmare: { ghost: 106, fright: 70, release: 50, time: 100 },
};

/** In seconds: when a night grows late, how long cards stay awake after that, and the gloom's gathering. */
const TIMES = { late: 150, lateWithKeeper: 270, drowsy: 60, gloom: 13 };
/** A good hand can shrug off the usual limit, and would then never save. A keeper brings a greed of its own. */
const MOST_GREED = 150;
const ELDER_SPEED = 170;
/** Long enough to take in a maze that nobody has seen before. */
export const READY_TICKS = seconds(1.8);

function lateAt({ errand }: Road, difficulty: Difficulty): Ticks {
  const late = errand === 'keeper' ? TIMES.lateWithKeeper : TIMES.late;
  return percentOf(seconds(late), BY_DIFFICULTY[difficulty].time);
}

export function cardsSleepAt(road: Road, difficulty: Difficulty): Ticks {
  const sooner = BEYOND_THE_END.drowsier * nightsBeyond(road.night);
  return Math.max(1, lateAt(road, difficulty) + seconds(TIMES.drowsy - sooner));
}

export function paceOn(road: Road, difficulty: Difficulty, moon: number): Setting {
  const { night, place, errand, danger } = road;
  const tonight = ({ from, by, to }: (typeof PACE)['hero']): number =>
    (by > 0 ? Math.min : Math.max)(to, from + by * (night - 1));
  const ghost = [
    BY_ERRAND[errand],
    BY_PLACE[place],
    BY_DANGER[danger - 1]!,
    100 + amountUnder(moon, 'swift'),
  ].reduce(percentOf, tonight(PACE.ghost) + BEYOND_THE_END.ghost * nightsBeyond(night));
  const pace = tuningAt(
    {
      hero: tonight(PACE.hero),
      ghost,
      fright: (tonight(PACE.fright) * (100 - amountUnder(moon, 'rotten'))) / 100,
      release: tonight(PACE.release),
    },
    BY_DIFFICULTY[difficulty],
  );
  return {
    tuning: {
      ...tuningFor(night, difficulty),
      ...pace,
      ghostSpeed: Math.min(MOST_SPEED, pace.ghostSpeed),
      waveTicks: RINGED_WAVES,
    },
    mechanics: {
      ...batOn(night),
      ...SATED.listed(),
      ...(errand !== 'keeper' && GREED.listed({ mostPercent: MOST_GREED })),
      ...LATENESS.listed({ lateTicks: lateAt(road, difficulty) }),
      ...PROWL.listed({ quickensTicks: seconds(0.1) }),
      ...(errand === 'escort' && ELDER.listed({ speed: ELDER_SPEED })),
      ...(errand === 'outrun' &&
        tetheredGloom(seconds(TIMES.gloom), BY_DIFFICULTY[difficulty].time)),
    },
  };
}

/** So that the two of one act are alike: a percentage of its speed in October, and the rings that it takes more. */
const KEEPERS = {
  graveyard: { speed: 72, wounds: 0 },
  patch: { speed: 72, wounds: 0 },
  manor: { speed: 140, wounds: 2 },
  marsh: { speed: 95, wounds: -2 },
  catacombs: { speed: 94, wounds: -1 },
  hallows: { speed: 115, wounds: 1 },
};
/** More again, for each time that the acts have come round. */
const WOUNDS_A_ROUND = 3;
const MOST_WOUNDS = 30;

export function keeperAt({ night, place }: Road, difficulty: Difficulty, moon: number): Listing {
  const { speed, wounds } = KEEPERS[place];
  const rounds = Math.floor((actOf(night) - 1) / actOf(LAST_NIGHT));
  const more = Math.min(
    MOST_WOUNDS,
    wounds + amountUnder(moon, 'stubborn') + WOUNDS_A_ROUND * rounds,
  );
  const mechanics = keeperOn(KEEPER_OF[place], difficulty);
  const { phases, ...rest } = KEEPER.tuningIn({ mechanics })!;
  return {
    ...mechanics,
    ...KEEPER.listed({
      ...rest,
      phases: phases.map((phase, i) => ({
        ...phase,
        // They are shared out among its phases, and add up to the whole.
        wounds: Math.max(1, phase.wounds + Math.floor((more + i) / phases.length)),
        percent: percentOf(percentOf(phase.percent, speed), 100 + amountUnder(moon, 'wrathful')),
      })),
    }),
  };
}
