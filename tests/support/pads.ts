/**
 * Pads as Chromium reports them. The unmapped layouts come from public bug reports and mapping
 * tables, and have not been tried on the devices.
 */
const unmapped = (name, usb, buttons, axes, dpad) => ({
  name,
  id: `${name} (Vendor: ${usb.replace(':', ' Product: ')})`,
  mapping: '',
  buttons,
  axes,
  dpad,
  confirm: 1,
  back: 0,
});

export const STANDARD_PAD = {
  name: 'standard pad',
  id: 'Controller (STANDARD GAMEPAD Vendor: 045e Product: 028e)',
  mapping: 'standard',
  buttons: 17,
  axes: 4,
  dpad: { buttons: { up: 12, down: 13, left: 14, right: 15 } },
  confirm: 0,
  back: 1,
};

export const SONY_PAD = {
  ...STANDARD_PAD,
  id: 'Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)',
};

/** Chromium numbers its buttons by position, so A, on the right, has index 1. */
export const NINTENDO_PAD = {
  ...STANDARD_PAD,
  id: 'Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)',
  confirm: 1,
  back: 0,
};

/** Made up: it needs setting up before it can steer. */
export const BUTTONS_ONLY_PAD = unmapped('Arcade stick', '1234:5678', 12, 0, {
  buttons: { up: 8, down: 9, left: 10, right: 11 },
});

export const PAD_LAYOUTS = [
  STANDARD_PAD,
  unmapped('SNES-style USB pad', '081f:e401', 10, 2, { axes: [0, 1] }),
  unmapped('twin-stick on Windows', '0079:0006', 12, 10, { hat: 9 }),
  unmapped('PS2 adapter on Windows', '0810:0001', 12, 10, { hat: 9 }),
  unmapped('PS2 adapter on Linux', '0810:0001', 12, 6, { axes: [4, 5] }),
];

export const HAT = { up: -1, right: -0.42857, down: 0.14286, left: 0.71429, rest: 1.28571 };
const STICK_AT_REST = 0.00392;
const VECTORS = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };

/** The pad with the given directions and button indices held. */
export function gamepadOf(layout, ...held) {
  const { dpad } = layout;
  const dir = held.find((input) => input in VECTORS);
  const down = held.map((input) => dpad.buttons?.[input] ?? input);
  const axes = Array(layout.axes).fill(STICK_AT_REST);
  if (dpad.hat !== undefined) axes[dpad.hat] = HAT[dir ?? 'rest'];
  if (dpad.axes && dir) dpad.axes.forEach((axis, i) => (axes[axis] = VECTORS[dir][i]));
  return {
    id: layout.id,
    mapping: layout.mapping,
    connected: true,
    axes,
    buttons: Array.from({ length: layout.buttons }, (_, index) => {
      const pressed = down.includes(index);
      return { pressed, value: Number(pressed) };
    }),
  };
}
