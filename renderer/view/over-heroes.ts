import type { World } from '../rules/world';
import { besideIn, sizeOfLabel } from './edges';
import type { Effects } from './effects';
import { inTiles } from './frame';

/** It goes along with them: at this speed a label left behind would never be read. */
export function overHeroes(
  effects: Effects,
  { heroes }: World,
  text: string,
  colour: string,
): void {
  for (const hero of heroes) effects.ring(inTiles(hero), colour, 4);
  effects.add(0.9, ({ game, pen, textures, glideOf, view }, age) => {
    for (const at of game.heroes.map(glideOf)) {
      const pose = { ...besideIn(view, at, sizeOfLabel(text, 1.1), 1.2), alpha: 1 - age ** 4 };
      pen.draw(textures.label(text, colour, 1.1), pose);
    }
  });
}
