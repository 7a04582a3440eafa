/** How fast and how fierce each night of a run is. */
import { ELDER } from '../../mechanics/elder/elder';
import type { Road } from '../../mechanics/crossroads/state';
import { KEEPER } from '../../mechanics/keeper/keeper';
import { LATENESS } from '../../mechanics/lateness/lateness';
import { PROWL } from '../../mechanics/prowl/prowl';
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
  ghost: { from: 72, by: 1, to: Infinity },
  fright: { from: 5, by: -0.15, to: 1 },
  release: { from: 30, by: -2, to: 8 },
};
/** Each night after the last adds this much more to the ghosts' speed, so that going on always ends. */
const BEYOND_THE_END = 6;

/** Percentages of the ghosts' speed. An errand that is harder in itself has slower ghosts. */
const BY_ERRAND = { gather: 106, hallow: 104, rescue: 80, escort: 100, outrun: 80, keeper: 66 };
const BY_DANGER = [90, 100, 106];
const BY_DIFFICULTY = {
  gentle: { ghost: 76, fright: 150, release: 150, time: 160 },
  normal: { ghost: 100, fright: 100, release: 100, time: 100 },
  nightmare: { ghost: 106, fright: 70, release: 50, time: 100 },
};

/** In seconds: when a night grows late, how long cards stay awake after that, and the gloom's gathering. */
const TIMES = { late: 130, lateWithKeeper: 240, drowsy: 40, gloom: 13 };
const ELDER_SPEED = 170;
/** Long enough to take in a maze that nobody has seen before. */
export const READY_TICKS = seconds(1.8);

function lateAt({ errand }: Road, difficulty: Difficulty): Ticks {
  const late = errand === 'keeper' ? TIMES.lateWithKeeper : TIMES.late;
  return percentOf(seconds(late), BY_DIFFICULTY[difficulty].time);
}

export function cardsSleepAt(road: Road, difficulty: Difficulty): Ticks {
  return lateAt(road, difficulty) + seconds(TIMES.drowsy);
}

export function paceOn(road: Road, difficulty: Difficulty, moon: number): Setting {
  const { night, errand, danger } = road;
  const tonight = ({ from, by, to }: (typeof PACE)['hero']): number =>
    (by > 0 ? Math.min : Math.max)(to, from + by * (night - 1));
  const ghost = [
    BY_ERRAND[errand],
    BY_DANGER[danger - 1]!,
    100 + amountUnder(moon, 'swift'),
  ].reduce(percentOf, tonight(PACE.ghost) + BEYOND_THE_END * Math.max(0, night - LAST_NIGHT));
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
      ...LATENESS.listed({ lateTicks: lateAt(road, difficulty), quickensTicks: seconds(0.5) }),
      ...PROWL.listed({ quickensTicks: seconds(0.1) }),
      ...(errand === 'escort' && ELDER.listed({ speed: ELDER_SPEED })),
      ...(errand === 'outrun' &&
        tetheredGloom(seconds(TIMES.gloom), BY_DIFFICULTY[difficulty].time)),
    },
  };
}

/** Percentages of its speed in October, so that the two of one act are alike in danger. */
const KEEPERS_SPEED = {
  graveyard: 100,
  patch: 100,
  manor: 100,
  marsh: 100,
  catacombs: 100,
  hallows: 100,
};
/** The rings that each phase takes more, for each time that the acts have come round. */
const WOUNDS_A_ROUND = 1;

export function keeperAt({ night, place }: Road, difficulty: Difficulty, moon: number): Listing {
  const mechanics = keeperOn(KEEPER_OF[place], difficulty);
  const rounds = Math.floor((actOf(night) - 1) / actOf(LAST_NIGHT));
  const speed = KEEPERS_SPEED[place] + amountUnder(moon, 'wrathful');
  const { phases, ...rest } = KEEPER.tuningIn({ mechanics })!;
  return {
    ...mechanics,
    ...KEEPER.listed({
      ...rest,
      phases: phases.map((phase, i) => ({
        ...phase,
        wounds: Math.min(
          100,
          phase.wounds +
            WOUNDS_A_ROUND * rounds +
            Number(i >= phases.length - amountUnder(moon, 'stubborn')),
        ),
        percent: percentOf(phase.percent, speed),
      })),
    }),
  };
}
