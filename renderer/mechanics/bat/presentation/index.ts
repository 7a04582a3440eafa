import { seconds } from '../../../rules/units';
import { GOLD } from '../../../view/effects';
import { ACTOR_SIZE, cycle, sway, type Frame } from '../../../view/frame';
import { defineShowing } from '../../presentation/showing';
import { BAT, type Bat } from '../bat';

const BAT_FRAMES = 4;
const BAT_FADE_TICKS = seconds(1);

export const BAT_SHOWING = defineShowing(BAT, {
  actorOf: ({ state }) => state.bat,
  drawUnderGhosts: (frame, { state }) => state.bat && drawBat(frame, state.bat),
  answer(effects, _, event, at) {
    if (event.type === 'bat-appeared' || event.type === 'bat-left') effects.burst(at, GOLD, 8, 1.4);
    if (event.type !== 'bat-eaten') return;
    effects.burst(at, GOLD, 18, 2.2);
    effects.float(at, String(event.points), GOLD, 1);
  },
  sounds: { 'bat-appeared': 'bat-appears', 'bat-eaten': 'bat-eaten' },
  captioned: ['bat-appeared'],
  help: (t) => [{ art: [{ art: 'pickups/bat-0' }], text: t('help.bat') }],
});

function drawBat(frame: Frame, bat: Bat): void {
  const { game, pen, textures } = frame;
  const glide = frame.glideOf(bat);
  const alpha = glide.visibility * Math.min(1, 0.3 + (bat.leavesAt - game.clock) / BAT_FADE_TICKS);
  const pose = { x: glide.x, y: glide.y + 0.14 * sway(frame, 2.5), alpha };
  pen.draw(textures.glow('#ffd84a', 2.6), { ...pose, alpha: 0.25 * alpha });
  pen.draw(
    textures.drawing({ art: `pickups/bat-${cycle(frame, BAT_FRAMES, 11)}` }, ACTOR_SIZE),
    pose,
  );
}
