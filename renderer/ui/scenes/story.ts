/** The scenes in assets/scenes, in the order that they are told. */
import { sceneSchema, type Scene } from '../../formats/scene';

export const SCENE_NAMES = [
  'opening',
  'interlude-1',
  'interlude-2',
  'interlude-3',
  'ending',
] as const;
export type SceneName = (typeof SCENE_NAMES)[number];

const files = import.meta.glob('../../../assets/scenes/*.json', { import: 'default', eager: true });

export function loadScene(name: SceneName): Scene {
  return sceneSchema.parse(files[`../../../assets/scenes/${name}.json`]);
}
