import fc from 'fast-check';

fc.configureGlobal({ seed: 1031, numRuns: 150 });

const weighted = (weights) =>
  fc.oneof(
    ...Object.entries(weights).map(([value, weight]) => ({
      arbitrary: fc.constant(value),
      weight,
    })),
  );

/** Any table at all with a hero and a sweet: no border, rooms, dead ends, stray doors, heights. */
export const anyMaze = fc
  .record({
    width: fc.integer({ min: 2, max: 12 }),
    height: fc.integer({ min: 1, max: 9 }),
    isFlat: fc.boolean(),
  })
  .chain(({ width, height, isFlat }) => {
    const size = { minLength: width * height, maxLength: width * height };
    return fc
      .record({
        kinds: fc.array(
          weighted({ '#': 12, '.': 12, ' ': 6, o: 4, G: 2, '-': 1, H: 2, _: 3 }),
          size,
        ),
        levels: fc.array(weighted({ 0: 5, 1: 4, 3: 1 }), size),
        places: fc.uniqueArray(fc.nat(width * height - 1), { minLength: 2, maxLength: 2 }),
      })
      .map(({ kinds, levels, places: [hero, sweet] }) => ({
        name: 'Any',
        width,
        height,
        tiles: kinds.with(hero, 'P').with(sweet, '.').join(''),
        heights: isFlat ? '0'.repeat(width * height) : levels.join(''),
      }));
  });

/** The same with the trial tiles strewn over it: some streams, and two pairs of passages. */
export const anyTrialMaze = fc
  .tuple(
    anyMaze,
    fc.array(fc.constantFrom(...'^<v>'), { maxLength: 8 }),
    fc.array(fc.nat(), { minLength: 12, maxLength: 12 }),
  )
  .map(([maze, streams, picks]) => {
    const tiles = [...maze.tiles];
    const kept = [tiles.indexOf('P'), tiles.indexOf('.')];
    const free = [...tiles.keys()].filter((tile) => !kept.includes(tile));
    [...'1122', ...streams].slice(0, free.length).forEach((mark, i) => {
      tiles[free.splice(picks[i] % free.length, 1)[0]] = mark;
    });
    return { ...maze, tiles: tiles.join('') };
  });

const anyDirection = fc.option(fc.constantFrom(0, 1, 2, 3), { nil: undefined });

const anyCommand = fc.record(
  {
    dir: anyDirection,
    alsoDir: anyDirection,
    descends: fc.boolean(),
    halts: fc.constantFrom(true, false, false, false),
    join: fc.constantFrom('hero', 'ghost', undefined, undefined),
    leave: fc.constantFrom(true, false, false, false, false),
  },
  { requiredKeys: ['dir'] },
);

/** The commands for some hundreds of ticks, each held for a while as a person would. */
export const anyPlay = fc
  .array(
    fc.tuple(fc.array(anyCommand, { minLength: 1, maxLength: 4 }), fc.integer({ min: 1, max: 30 })),
    { minLength: 30, maxLength: 60 },
  )
  .map((runs) => runs.flatMap(([commands, ticks]) => Array(ticks).fill(commands)));
