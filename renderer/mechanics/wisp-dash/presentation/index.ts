import { WISP_COLOURS } from '../../../art/cast';
import type { Rumble } from '../../../input/pad';
import { isDangerous } from '../../../rules/collisions';
import { squaredDistance } from '../../../rules/targets';
import { seconds, type Tenths } from '../../../rules/units';
import { WHITE } from '../../../view/effects';
import { defineShowing } from '../../presentation/showing';
import { WINGED_PREPARATIONS, wingedLayers } from '../../wisps/presentation/figures';
import { sendSpentOff } from '../../wisps/presentation/spending';
import { canDash, WISP_DASH, type WispDash } from '../wisp-dash';
import { drawLacks, drawStreaks, emptySlotIn, traceDashes } from './figures';

const WINGED = wingedLayers('happy', 0);
const PRESS = { control: 'extra', byMouse: 'rightClick' } as const;
const DASH: Rumble = { duration: 220, strongMagnitude: 0.3, weakMagnitude: 0.8 };
const REFUSAL: Rumble = { duration: 40, strongMagnitude: 0, weakMagnitude: 0.25 };
/** A ghost this near is a reason to be told of the dash, and far enough to leave time to read. */
const ABOUT: Tenths = 90;
/** The start of a night is left to the lessons that come first. */
const TAUGHT_FROM = seconds(12);

const hasDashed = ({ world }: WispDash): boolean =>
  world.events.some(({ type }) => type === 'dash-began');

export const WISP_DASH_SHOWING = defineShowing(WISP_DASH, {
  special: (self) => ({
    art: WINGED,
    name: 'dash.name',
    price: self.tuning.cost,
    isReady: (seat) => canDash(self, seat),
  }),

  preparations: [...WINGED_PREPARATIONS, emptySlotIn],
  drawOnGround: drawStreaks,
  drawUnderGhosts: drawLacks,
  afterTick(effects, self) {
    traceDashes(self);
    if (hasDashed(self)) sendSpentOff(effects, self.world);
  },
  answer(effects, _, { type }, at) {
    if (type !== 'dash-began') return;
    effects.ring(at, WISP_COLOURS.winged, 4);
    effects.burst(at, WHITE, 10, 1.8);
    effects.pushIn(at, 0.02, 0.4);
  },

  sounds: { 'dash-began': 'wisp-dash', 'dash-refused': 'special-refused' },
  captioned: ['dash-refused'],
  rumblesOf(event) {
    if (event.type === 'dash-began') return [[event.seat, DASH]];
    return event.type === 'dash-refused' ? [[event.seat, REFUSAL]] : undefined;
  },

  lessons: [
    {
      id: 'dash',
      art: WINGED,
      press: PRESS,
      rank: 80,
      applies: (self) =>
        self.world.clock >= TAUGHT_FROM &&
        self.world.heroes.some(
          (hero) =>
            canDash(self, hero.seat) &&
            self.world.ghosts.some(
              (ghost) => isDangerous(ghost) && squaredDistance(ghost, hero) < ABOUT ** 2,
            ),
        ),
      isLearned: (self, shownFor) => hasDashed(self) || shownFor > seconds(5),
    },
  ],
  help: (t, { tuning }) => [
    { art: WINGED, press: PRESS, text: t('help.dash', { count: tuning.cost }) },
  ],
});
