import { STANDARD_PAD } from '../support/pads';

/** From the title to Versus's lobby, with the keyboard in the first seat and a pad in the second. */
export async function joinLobbyByPad(game) {
  await game.keyboard.pick('Ways to play', 'Versus');
  await game.expectScreen('lobby');
  const pad = await game.plugIn(STANDARD_PAD);
  await pad.tap('confirm');
  return pad;
}
