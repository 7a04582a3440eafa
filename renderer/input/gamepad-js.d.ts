/** The part of gamepad.js 3.0.1 that we use; it ships no types. */
declare module 'gamepad.js' {
  interface Changes {
    axis: { axis: number; value: number };
    button: { button: number; value: number; pressed: boolean };
  }

  export class GamepadHandler {
    constructor(index: number, gamepad: Gamepad);
    /** Emits an event for each axis and button that differs from the last update. */
    update(gamepad: Gamepad): void;
    on<Name extends keyof Changes>(
      name: Name,
      listener: (event: { detail: Changes[Name] }) => void,
    ): void;
  }
}
