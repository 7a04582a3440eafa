import { cutSceneSchema, type CutScene, type CutSceneName } from '../../formats/cut-scene';

const files = import.meta.glob('../../../assets/scenes/*.json', { import: 'default', eager: true });

export function loadCutScene(name: CutSceneName): CutScene {
  return cutSceneSchema.parse(files[`../../../assets/scenes/${name}.json`]);
}
