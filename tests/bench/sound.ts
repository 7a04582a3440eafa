/** Each maze tune from end to end, with every layer, at its fastest. */
import { bundled } from './bundled';

export async function benchSound() {
  const { measureTunes } = await bundled('tests/bench/sound-timing.ts');
  console.table(measureTunes());
}
