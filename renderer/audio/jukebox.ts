import { perform, type Performance } from './performance';
import type { Studio } from './studio';
import { resumes, type TuneName } from './tunes';

type SetTune = (tune: TuneName | null) => void;

/** Plays one tune at a time, and remembers where each tune that resumes was interrupted. */
export function createJukebox(output: AudioNode, studio: Studio, urgency: () => number): SetTune {
  const bookmarks = new Map<TuneName, number>();
  let playing: Performance | undefined;

  return (tune) => {
    if (tune === (playing?.tune ?? null)) return;
    if (playing) {
      const bar = playing.stop();
      if (resumes(playing.tune)) bookmarks.set(playing.tune, bar);
    }
    playing = tune
      ? perform(output, studio, { tune, firstBar: bookmarks.get(tune) ?? 0, urgency })
      : undefined;
  };
}
