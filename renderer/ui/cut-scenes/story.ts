/** The scenes in assets/scenes, in the order that they are told. */
import { cutSceneSchema, type CutScene } from '../../formats/cut-scene';

export const CUT_SCENE_NAMES = [
  'opening',
  'interlude-1',
  'interlude-2',
  'interlude-3',
  'ending',
] as const;
export type CutSceneName = (typeof CUT_SCENE_NAMES)[number];

const files = import.meta.glob('../../../assets/scenes/*.json', { import: 'default', eager: true });

export function loadCutScene(name: CutSceneName): CutScene {
  return cutSceneSchema.parse(files[`../../../assets/scenes/${name}.json`]);
}
