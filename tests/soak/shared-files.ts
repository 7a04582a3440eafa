/** Mazes, packs, backups and run codes, changed inside. Each has to be refused, or put to use. */
import { readFileSync } from 'node:fs';
import { FileError } from '../../renderer/formats/file-error';
import { hmazeOf } from '../../renderer/formats/hmaze';
import { readMazeFile } from '../../renderer/formats/maze-file';
import { formatPack, parsePack } from '../../renderer/formats/pack-file';
import { checkPack } from '../../renderer/maze/pack';
import { createRandom, pick, scramble } from '../../renderer/maze/random';
import { ARCADE_MAZES } from '../../renderer/modes/arcade/nights';
import { OPTIONS } from '../../renderer/modes/endless/options';
import { codeOf, readCode } from '../../renderer/modes/endless/run-code';
import { KINDS, kindAndKeyOf } from '../../renderer/records/backup-file';
import { DIFFICULTIES } from '../../renderer/rules/tuning';
import { seconds } from '../../renderer/rules/units';
import { modeForOwn } from '../../renderer/runs/catalogue';
import { whatIsNext } from '../../renderer/ui/modes/next-up';
import { backUp, restoreFrom } from '../support/backups';
import { recordBot } from '../support/recordings';
import { browser, start } from '../support/storages';
import { anyOptions } from './games';
import { mutate, valuesSeenIn } from './mutations';

const TICKS_PLAYED = seconds(4);
const bytesOf = (json) => Buffer.from(JSON.stringify(json));
const jsonOf = (bytes) => JSON.parse(Buffer.from(bytes).toString());

function playIfSound(mazes, terms) {
  if (checkPack({ name: '', mazes }).length > 0) return false;
  recordBot({ mode: modeForOwn(mazes), ...terms }, TICKS_PLAYED);
  return true;
}

/** Earlier releases', and all that they hold as today's game writes it, with an almanac. */
async function backups() {
  const released = [2, 3].map((it) => readFileSync(`tests/released/${it}/player.hbackup`));
  const store = await start(browser().storage());
  for (const file of released) await restoreFrom(store, file);
  store.update(({ almanacs }) => {
    almanacs.endless = {
      marks: ['hero/witch', 'card/lasso'],
      bests: { 'moon/witch/normal': 2, deck: 2 },
      nightsWon: { 7: 9 },
      chosen: { hero: 'witch', moon: 3 },
    };
  });
  const current = jsonOf(await backUp(store));
  const kinds = Object.keys(current.documents).map((name) => kindAndKeyOf(name).kind);
  const absent = KINDS.find((kind) => !kinds.includes(kind));
  if (absent) throw new Error(`No backup that is fuzzed has a document of "${absent.name}".`);
  return [...released.map(jsonOf), current];
}

/** For each kind, honest samples, and `use`, which says whether it took one or throws a `FileError`. */
async function kindsOfFile() {
  const anyRun = (seed) => ({
    seed: scramble(seed) >>> 0,
    difficulty: DIFFICULTIES[seed % DIFFICULTIES.length],
    options: anyOptions(createRandom(seed), OPTIONS),
  });
  return {
    mazes: {
      samples: ARCADE_MAZES.map((maze) => jsonOf(bytesOf(hmazeOf(maze)))),
      use(json) {
        const { maze } = readMazeFile('a.hmaze', bytesOf(json));
        return playIfSound([maze], { maze });
      },
    },
    packs: {
      samples: [0, 2, 6].map((first) =>
        jsonOf(formatPack({ name: 'Two', mazes: ARCADE_MAZES.slice(first, first + 2) })),
      ),
      use(json) {
        const pack = parsePack(bytesOf(json));
        return playIfSound(pack.mazes, { pack, firstNight: pack.mazes.length });
      },
    },
    backups: {
      samples: await backups(),
      async use(json) {
        const { storage } = browser();
        await restoreFrom(await start(storage()), bytesOf(json));
        const restarted = await start(storage());
        if (restarted.troubles.length > 0) throw new Error(JSON.stringify(restarted.troubles));
        whatIsNext(restarted);
        await backUp(restarted);
        return true;
      },
    },
    runCodes: {
      samples: [1, 2, 3, 4, 5, 6].map((seed) => ({ words: ['Try', codeOf(anyRun(seed)), 'now'] })),
      use({ words }) {
        const run = readCode([words].flat().join(' '));
        if (typeof run === 'string') return false;
        recordBot({ mode: 'endless', ...run }, TICKS_PLAYED);
        return true;
      },
    },
  };
}

/** The kinds take turns. Each case has a generator of its own, so `first` can go straight to one. */
export async function fuzzShared(cases, seed, first = 0) {
  const kinds = Object.entries(await kindsOfFile()).map(([name, kind]) => ({
    ...kind,
    name,
    seen: valuesSeenIn(kind.samples),
  }));
  const counts = Object.fromEntries(kinds.map(({ name }) => [name, { used: 0, refused: 0 }]));
  const faults = [];
  for (let index = first; index < first + cases; index++) {
    const random = createRandom(scramble(scramble(seed) + index));
    const { name, samples, seen, use } = kinds[index % kinds.length];
    const json = structuredClone(pick(random, samples));
    const changes = mutate(random, json, seen);
    try {
      counts[name][(await use(json)) ? 'used' : 'refused']++;
    } catch (error) {
      if (error instanceof FileError) counts[name].refused++;
      else faults.push(`Case ${index} of ${name}, with ${changes.join(', ')}: ${error.stack}`);
    }
  }
  return { counts, faults };
}
