/** One material looks cold under the moon and warm by lamplight. */
import type { Palette } from '../../../art/themes';

/** From a daylight colour to how it looks. Both are #rrggbb, with or without an alpha. */
export type Light = (colour: string) => string;

type Rgb = readonly number[];

/** Every night's moon is mostly this, and for the rest the colour of its theme. */
const MOON = { colour: [112, 128, 214], share: 0.6, strength: 222, saturation: 0.42 };
const LAMP = { colour: [318, 262, 178], saturation: 1.15 };

const rgbOf = (colour: string): Rgb =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** The light's own colour is out of 255 for no change. */
function lightOf(tint: Rgb, saturation: number): Light {
  return (colour) => {
    const rgb = rgbOf(colour);
    const grey = 0.3 * rgb[0]! + 0.59 * rgb[1]! + 0.11 * rgb[2]!;
    const seen = rgb.map((it, i) => ((grey + (it - grey) * saturation) * tint[i]!) / 255);
    const digits = seen.map((it) =>
      Math.round(Math.max(0, Math.min(255, it)))
        .toString(16)
        .padStart(2, '0'),
    );
    return `#${digits.join('')}${colour.slice(7)}`;
  };
}

export function moonlight({ line }: Palette): Light {
  const mixed = rgbOf(line).map((it, i) => it + (MOON.colour[i]! - it) * MOON.share);
  const strongest = Math.max(...mixed);
  return lightOf(
    mixed.map((it) => (it * MOON.strength) / strongest),
    MOON.saturation,
  );
}

export const LAMPLIGHT = lightOf(LAMP.colour, LAMP.saturation);

/** The colours of whatever shines by itself. */
export const FLAME = { core: '#fff6c8', body: '#ffd75e', halo: '#ffb03c' } as const;
