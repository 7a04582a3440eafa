// @ts-nocheck: Phaser has types only for the whole of it.
/**
 * What the built game has in place of the whole of Phaser: the game, its scene's core plugins, and
 * images. Each of the bare imports registers itself.
 */
import Game from '../node_modules/phaser/src/core/Game.js';
import CONSTANTS from '../node_modules/phaser/src/const.js';
import RendererEvents from '../node_modules/phaser/src/renderer/events/index.js';
import ScaleModes from '../node_modules/phaser/src/scale/const/SCALE_MODE_CONST.js';
import '../node_modules/phaser/src/cameras/2d/CameraManager.js';
import '../node_modules/phaser/src/events/EventEmitter.js';
import '../node_modules/phaser/src/gameobjects/DisplayList.js';
import '../node_modules/phaser/src/gameobjects/GameObjectCreator.js';
import '../node_modules/phaser/src/gameobjects/UpdateList.js';
import '../node_modules/phaser/src/gameobjects/image/ImageFactory.js';
import '../node_modules/phaser/src/scene/ScenePlugin.js';

export default { ...CONSTANTS, Game, Renderer: { Events: RendererEvents }, Scale: ScaleModes };
