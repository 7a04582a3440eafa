import { renderBar } from './bar';
import { type EffectName, renderTake } from './effects';
import type { Stereo } from './synth/signal';
import { loadTune, type Tune, type TuneName } from './tunes';

export type Order =
  { effect: EffectName; take: number } | { tune: TuneName; bar: number; urgency: number };

const tunes = new Map<TuneName, Tune>();

/** Every order gets exactly one reply, in the order asked. */
self.addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
  if ('effect' in order) {
    const sound = renderTake(order.effect, order.take);
    reply(sound, [sound]);
    return;
  }
  const tune = tunes.get(order.tune) ?? loadTune(order.tune);
  tunes.set(order.tune, tune);
  const bar = renderBar(tune, order.bar % tune.bars.length, order.urgency);
  reply(
    bar,
    bar.stems.map(({ sound }) => sound),
  );
});

function reply(message: unknown, sounds: Stereo[]): void {
  self.postMessage(message, { transfer: sounds.flat().map((channel) => channel.buffer) });
}
