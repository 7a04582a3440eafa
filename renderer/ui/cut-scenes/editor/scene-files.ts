/** The page's side of scripts/scene-saving.ts. */
import { cutSceneSchema, type CutScene } from '../../../formats/cut-scene';

async function ask(name: string, request?: RequestInit): Promise<string> {
  const response = await fetch(`/scene-files/${name}`, request);
  const body = await response.text();
  if (!response.ok) throw new Error(body);
  return body;
}

export async function listScenes(): Promise<string[]> {
  return JSON.parse(await ask(''));
}

export async function readScene(name: string): Promise<CutScene> {
  return cutSceneSchema.parse(JSON.parse(await ask(name)));
}

export async function writeScene(name: string, scene: CutScene): Promise<void> {
  await ask(name, { method: 'PUT', body: JSON.stringify(scene) });
}
