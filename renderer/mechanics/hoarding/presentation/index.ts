import { GHOST_COLOURS, ghostLayers, WISP_COLOURS } from '../../../art/cast';
import { isDangerous } from '../../../rules/collisions';
import { isInPlay, type World } from '../../../rules/world';
import { ALARM, GOLD, WHITE } from '../../../view/effects';
import { drawGhostBadge } from '../../../view/ghost-badge';
import { after, isFrightOn } from '../../presentation/lessons';
import { defineShowing } from '../../presentation/showing';
import { countHeldBy } from '../../wisps/lines';
import { WISPS } from '../../wisps/wisps';
import { HOARDING } from '../hoarding';

const POCKETED = [{ art: 'wisps/body-0', colour: WISP_COLOURS.stolen }, { art: 'wisps/face-glum' }];

const misersIn = ({ ghosts }: World) =>
  ghosts.filter((it) => it.kind === 'miser' && isDangerous(it));

export const HOARDING_SHOWING = defineShowing(HOARDING, {
  drawOverVeil(frame, { world, tuning: { purse } }) {
    if (!isInPlay(world)) return;
    for (const miser of misersIn(world)) {
      const held = countHeldBy(WISPS.of(world), miser.index);
      const count = {
        text: `${Math.min(held, purse)}/${purse}`,
        colour: held < purse ? WHITE : GOLD,
      };
      if (held > 0) drawGhostBadge(frame, miser, POCKETED, count);
    }
  },
  /** While the rest are jelly, a hero is apt to bite whatever comes. */
  drawHazards(frame, { world }) {
    if (!isInPlay(world) || !isFrightOn(world)) return;
    for (const { x, y, visibility: alpha } of misersIn(world).map(frame.glideOf)) {
      frame.pen.draw(frame.textures.glow(ALARM, 3.6), { x, y, alpha: 0.6 * alpha });
      frame.pen.draw(frame.textures.ring(ALARM, 2.6), { x, y, alpha });
    }
  },
  answer(effects, { world }, event, at) {
    if (event.type === 'wisp-pocketed') effects.burst(at, GHOST_COLOURS.miser, 6, 1.3);
    if (event.type === 'pumpkin-eaten')
      for (const miser of misersIn(world)) effects.mood(miser, 'gloating', at, 1.1);
  },
  sounds: { 'wisp-pocketed': 'wisp-pocketed' },
  captioned: ['wisp-pocketed'],
  lessons: [
    {
      id: 'miser',
      art: ghostLayers('miser', 'bold', 0),
      rank: 35,
      isFleeting: true,
      applies: ({ world }) => isFrightOn(world) && misersIn(world).length > 0,
      isLearned: after(2),
    },
  ],
});
