/** A page with only the stage on it, and a game whose tiles a spec can change. */
import { FIRST_LOOKS } from '../../renderer/art/wardrobe';
import { landscapeOf } from '../../renderer/mechanics/presentation/landscape';
import { SHOWINGS } from '../../renderer/mechanics/presentation/registry';
import { CLASSIC } from '../../renderer/modes/classic/mode';
import { advanceNights } from '../../renderer/rules/nights';
import { changeTiles } from '../../renderer/rules/tile-changes';
import { createStage } from '../../renderer/view/stage';

const comfort = { highContrast: false, reducedMotion: true, reducedFlashing: true };
const dressing = { looks: FIRST_LOOKS, overlay: 0 };
const landscape = landscapeOf(SHOWINGS);

window.openBench = async (highContrast) => {
  const settings = { ...comfort, highContrast };
  const game = CLASSIC.engine.start(CLASSIC.courseFor({ firstNight: 1, difficulty: 'normal' }), {
    seed: 1,
  });
  const stage = await createStage();
  stage.resize({ width: 1280, height: 720 });

  /** Until no art is still being decoded and every figure has been prepared. */
  async function settle() {
    for (let quiet = 0; quiet < 12; quiet++) {
      stage.onStale = () => (quiet = 0);
      stage.draw(game, 0, settings, dressing, landscape);
      await new Promise((resume) => setTimeout(resume, stage.shown.picture ? 20 : 200));
    }
  }
  const textures = [];
  const numberOf = (texture) =>
    textures.includes(texture) ? textures.indexOf(texture) : textures.push(texture) - 1;
  const picturesByTexture = () =>
    Object.fromEntries(
      [...stage.shown.picture.ground.chunks.values()].map(({ texture }) => [
        numberOf(texture),
        texture.canvas.toDataURL(),
      ]),
    );

  await settle();
  return {
    async change(changes) {
      const [before, picture] = [picturesByTexture(), stage.shown.picture];
      advanceNights(game, []);
      picture.effects.ring({ x: 1, y: 1 }, '#ffffff', 1);
      changeTiles(game, new Map(changes));
      stage.afterTick(game, dressing);
      await settle();
      const after = picturesByTexture();
      return {
        chunks: Object.keys(before).length,
        repainted: Object.keys(before).filter((key) => after[key] !== before[key]).length,
        keepsTextures: Object.keys(before).join() === Object.keys(after).join(),
        keepsEffects: stage.shown.picture === picture && picture.effects.live.length > 0,
      };
    },
    async looksAsIfNew() {
      const patched = Object.values(picturesByTexture());
      stage.clear();
      await settle();
      return Object.values(picturesByTexture()).join() === patched.join();
    },
  };
};
