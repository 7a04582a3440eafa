/**
 * `npm run balance` measures every mode; `npm run balance -- harvest` measures those named. With
 * `--tuning` it plays the seeds that are for tuning on.
 */
import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fails, lineFor, VERDICTS, verdictOn } from './figure';
import { FIRST_SEEDS, seedsFrom } from './seeds';

/** The slowest come first. Each is loaded only to be measured, since loading bundles its games. */
const FIGURES = {
  arcade: async () => (await import('./arcade')).arcadeFigures,
  endless: async () => (await import('./endless')).endlessFigures,
  harvest: async () => (await import('./harvest')).harvestFigures,
  witching: async () => (await import('./witching')).witchingFigures,
  rings: async () => (await import('./rings')).ringsFigures,
  versus: async () => (await import('./versus')).versusFigures,
  classic: async () => (await import('./classic')).classicFigures,
  rooftops: async () => (await import('./rooftops')).rooftopsFigures,
  together: async () => (await import('./together')).togetherFigures,
};
const KNOWN = Object.keys(FIGURES);
const TUNING = '--tuning';

const flags = process.argv.slice(2).filter((it) => it === TUNING);
const asked = process.argv.slice(2).filter((it) => it !== TUNING);
const firstSeed = flags.length > 0 ? FIRST_SEEDS.tuning : FIRST_SEEDS.report;

async function measure(mode) {
  console.log(`${mode}, on seeds from ${firstSeed}; ± is two standard errors`);
  const figures = await FIGURES[mode]();
  const verdicts = [];
  for await (const figure of figures(seedsFrom(firstSeed))) {
    console.log(lineFor(figure));
    verdicts.push(verdictOn(figure));
    if (fails(figure)) process.exitCode = 1;
  }
  const counts = Object.entries(VERDICTS).flatMap(([verdict, words]) => {
    const count = verdicts.filter((it) => it === verdict).length;
    return count > 0 ? `${count} ${words}` : [];
  });
  console.log(`  Goals: ${counts.join('; ')}\n`);
}

/** In a process of its own, since a mode keeps one processor busy. */
const measureApart = (mode) =>
  new Promise((done) =>
    execFile(
      process.execPath,
      ['scripts/run-typescript.js', process.argv[1], mode, ...flags],
      (error, out, errors) => {
        process.stdout.write(out + errors);
        if (error) process.exitCode = 1;
        done();
      },
    ),
  );

const unknown = asked.find((mode) => !KNOWN.includes(mode));
if (unknown) {
  console.error(`There are no goals for "${unknown}", only for ${KNOWN.join(', ')}.`);
  process.exitCode = 2;
} else if (asked.length === 1) {
  await measure(asked[0]);
} else {
  const waiting = asked.length > 0 ? asked : [...KNOWN];
  const work = async () => {
    while (waiting.length > 0) await measureApart(waiting.shift());
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}
