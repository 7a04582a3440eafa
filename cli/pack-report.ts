import { parsePack } from '../renderer/formats/pack-file';
import { checkPack, type Pack } from '../renderer/maze/pack';
import { Failure } from './failure';
import { readBytes, remarkOn, type Remark } from './input-file';
import { inWords, remarkLines } from './maze-report';

/** `pack` is `null` if the file could not be read as one at all. */
export async function reportOnPack(
  file: string,
): Promise<{ pack: Pack | null; problems: Remark[] }> {
  try {
    const pack = parsePack(await readBytes(file));
    return { pack, problems: inWords(checkPack(pack)) };
  } catch (error) {
    return { pack: null, problems: [remarkOn(error)] };
  }
}

export async function loadPlayablePack(file: string): Promise<Pack> {
  const { pack, problems } = await reportOnPack(file);
  if (!pack || problems.length > 0) throw new Failure(remarkLines(file, problems));
  return pack;
}
