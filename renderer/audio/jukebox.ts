import type { Scoring } from './layers';
import { perform, type Performance } from './performance';
import type { Studio } from './studio';
import type { TuneName } from './tunes';

/** How the game wants the music played just now. */
export interface Mood {
  urgency: number;
  scoring: Scoring;
}

interface Jukebox {
  setTune(tune: TuneName | null): void;
  /** Call when the mood's scoring has changed. Its urgency is read at each bar. */
  updateScoring(): void;
}

/** Plays one tune at a time, and remembers where each should come back. */
export function createJukebox(output: AudioNode, studio: Studio, mood: Readonly<Mood>): Jukebox {
  const bookmarks = new Map<TuneName, number>();
  let playing: Performance | undefined;

  return {
    setTune(tune) {
      if (tune === (playing?.tune ?? null)) return;
      if (playing) bookmarks.set(playing.tune, playing.stop());
      playing = tune
        ? perform(output, studio, {
            tune,
            firstBar: bookmarks.get(tune) ?? 0,
            scoring: mood.scoring,
            urgency: () => mood.urgency,
          })
        : undefined;
    },
    updateScoring: () => playing?.setScoring(mood.scoring),
  };
}
