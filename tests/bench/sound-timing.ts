import { loudnessDb } from '../../renderer/audio/synth/loudness';
import { peakOf } from '../../renderer/audio/synth/signal';
import { loadTune, MAZE_TUNES } from '../../renderer/audio/tunes';
import {
  chordShares,
  EVERY_LAYER,
  G_MINOR,
  mixOf,
  renderBars,
  shareOn,
} from '../support/listening';

export function measureTunes() {
  return MAZE_TUNES.map((name) => {
    const tune = loadTune(name);
    const before = process.cpuUsage();
    const bars = renderBars(tune, 0, tune.bars.length, 1);
    const { user, system } = process.cpuUsage(before);
    const whole = mixOf(bars, EVERY_LAYER);
    const percent = (share) => Math.round(100 * share);
    return {
      name,
      'loudness, dB': Number(loudnessDb(whole).toFixed(1)),
      peak: Number(Math.max(...whole.map(peakOf)).toFixed(2)),
      'in G minor, %': percent(shareOn(G_MINOR, whole[0])),
      'worst overlay in chord, %': percent(
        Math.min(...chordShares(tune, bars).map(({ share }) => share)),
      ),
      'of a core, %': percent((user + system) / 1e6 / (bars.length * bars[0].seconds)),
    };
  });
}
