/**
 * Part of the migration from version 3, whose plans and states had the fields of every rule side by
 * side, on or off. This spells out which were on, and puts each one's fields under its id. It checks only
 * the shape of what it reads.
 */
import * as z from 'zod/mini';
import { validate } from '../formats/json';
import { listOf } from '../rules/schema';

type Fields = Record<string, unknown>;

const fields = z.record(z.string(), z.unknown());
const part = z.nullish(fields);
const byPhase = listOf(z.unknown(), 3, 3);

const plan3 = z.looseObject({
  maze: z.looseObject({ tiles: z.string() }),
  tuning: z.looseObject({
    wisps: part,
    places: part,
    together: part,
    pounce: part,
    king: z.nullish(z.looseObject({ wounds: byPhase, attackTicks: byPhase })),
  }),
  run: part,
  cards: z.optional(z.record(z.string(), fields)),
  hour: part,
  tag: part,
});

const state3 = z.looseObject({
  night: z.int(),
  ghosts: listOf(z.looseObject({ index: z.int() }), 1000),
  hand: z.optional(listOf(z.string(), 100)),
});

const body3 = z.looseObject({
  setup: z.looseObject({ mode: z.string(), firstNight: z.int() }),
  plans: listOf(plan3, 10_000, 1),
  states: listOf(state3, 10_000, 1),
});

type Plan3 = z.infer<typeof plan3>;
type State3 = z.infer<typeof state3>;

const pick = (from: Fields | null | undefined, ...names: string[]): Fields =>
  Object.fromEntries(names.map((name) => [name, from?.[name]]));
/** Without what is off. */
const kept = (all: Fields): Fields =>
  Object.fromEntries(Object.entries(all).filter(([, it]) => it));

/** Today's schemas drop the old fields that are left beside the new. */
export function asMechanics(data: Fields): Fields {
  const { setup, plans, states, ...rest } = validate(body3, data);
  const ghostKinds = setup.mode === 'versus' ? ['grim'] : ['grim', 'wail', 'hex', 'mumble'];
  const lists = plans.map((plan) =>
    setup.mode === 'harvest' ? {} : mechanicsOf(setup.mode, plan),
  );
  return {
    ...rest,
    setup,
    plans: plans.map((plan, i) => ({
      ...plan,
      tuning: { ...plan.tuning, ghostKinds },
      mechanics: lists[i],
    })),
    states: states.map((state) => {
      const all = statesOf(state);
      const on = Object.keys(lists[state.night - setup.firstNight] ?? {});
      return {
        surgeEndsAt: 0,
        ...state,
        ghosts: state.ghosts.map((it) => ({
          ...it,
          kind: ghostKinds[it.index % ghostKinds.length],
        })),
        mechanics: kept(pick(all, ...on)),
      };
    }),
  };
}

function mechanicsOf(mode: string, plan: Plan3): Fields {
  const { maze, tuning } = plan;
  const { wisps, places, darkness } = tuning;
  const [isRun, isHour, isTag] = [
    mode === 'endless',
    ['witching', 'daily'].includes(mode),
    mode === 'versus',
  ];
  const has = (marks: string): boolean => [...marks].some((mark) => maze.tiles.includes(mark));
  // A bell could wake any of these tiles.
  const place = (marks: string, numbers: Fields) => places && (isHour || has(marks)) && numbers;
  return kept({
    wisps: wisps &&
      (has('w') || isRun || isHour || isTag) && {
        ...wisps,
        slipsToBed: false,
        areSavedAtEnd: !isTag,
      },
    graves: place('+', pick(places, 'quietTicks', 'stirTicks', 'holdTicks')),
    currents: place('^<v>', { percent: places?.currentPercent }),
    passages: places && has('123') && {},
    ...(isTag
      ? { tag: { ...plan.tag, target: plan.target } }
      : {
          corn: place('Y', { ghostPercent: places?.cornPercent, lingerTicks: places?.lingerTicks }),
          doors: place('X', { idleTicks: places?.doorTicks }),
          cover: places && (darkness || has('Y') || isRun || isHour) && pick(places, 'hideTicks'),
          darkness: darkness && { ...darkness, keepsSecrets: false },
          prowl: places && {
            patienceTicks: places.patienceTicks,
            sideTicks: places.prowlTicks,
            reach: places.prowlReach,
          },
          'near-misses': tuning.nearMiss,
          mercy: tuning.mercy,
          ...(isHour ? hourOf(plan) : nightOf(plan, has, isRun)),
        }),
  });
}

function nightOf(plan: Plan3, has: (marks: string) => boolean, isRun: boolean): Fields {
  const { wisps, king, together, pounce, hunterSpeed, leastLives, batPoints, stunts } = plan.tuning;
  const reigns = king && wisps && has('K') && has('w') && has('o');
  const hasGate = wisps && !reigns && has('E');
  return {
    'spare-lives': (leastLives || isRun) && { least: leastLives },
    bat: { points: batPoints },
    hunter: (hunterSpeed || pounce || isRun) && {
      speed: hunterSpeed,
      ...pick(pounce ?? { waitTicks: 1080, sulkTicks: 720 }, 'waitTicks', 'sulkTicks'),
      pounce: pounce ?? null,
    },
    stunts,
    together,
    sweets: !reigns && {
      percent: hasGate ? wisps.gatePercent : 100,
      servingPercent: together?.servingPercent ?? null,
    },
    gate: hasGate && pick(wisps, 'allSweetsPoints'),
    king: reigns && {
      ...king,
      phases: ['embers', 'scythe', 'cross'].map((attack, i) => ({
        attack,
        attackTicks: king.attackTicks[i],
        wounds: king.wounds[i],
      })),
      partnerPercent: together?.woundsPercent ?? null,
    },
    lateness: isRun && plan.run,
    cards: isRun && cardsOf(plan),
  };
}

/** By card: numbers that it has gained since, at the values under which it plays as it did. */
const UNSAID: Record<string, Fields> = {
  dash: { cost: 0, guardsTicks: 0 },
  flash: { cost: 0 },
  scarecrow: { cost: 0 },
  whistle: { cost: 0 },
  helmet: { onceIn: 1 },
};

function cardsOf({ deck, cards }: Plan3): Fields {
  const numbers = Object.entries(cards ?? {}).map(([name, it]) => [
    name,
    [{ ...UNSAID[name], ...it }],
  ]);
  return {
    deck,
    numbers: Object.fromEntries(numbers),
    dealt: {},
    given: [],
    setSize: null,
    mostWisps: 160,
    wakefulTicks: null,
  };
}

function hourOf({ hour, bells, firstGhosts, growths }: Plan3): Fields {
  return {
    midnight: { hourTicks: 5 * Number(hour?.stretchTicks), frenzyTicks: hour?.frenzyTicks },
    'getting-up': { ...hour, losesLine: false },
    bells: { everyTicks: hour?.stretchTicks, twists: bells, firstGhosts },
    quarters: { ...hour, growths },
    tempo: { ...hour, drivenBy: 'saves', stepsLostIfCaught: 0, momentumPerCatch: 0 },
  };
}

/** By id, as it would be if that were on. */
function statesOf(state: State3): Fields {
  const memories = {
    scarecrow: pick(state, 'decoy'),
    fangs: { readyAt: state.fangsReadyAt },
    regrowth: { spots: state.sprouts },
    rush: pick(state, 'streaks'),
    treacle: { spots: state.puddles },
    grudge: { bites: state.grudges },
  };
  return {
    wisps: pick(state, 'wisps', 'lines', 'pours'),
    graves: pick(state, 'grabs'),
    doors: pick(state, 'doors'),
    cover: pick(state, 'sightings'),
    prowl: pick(state, 'stillTicks'),
    'near-misses': { brushes: state.brushes, count: state.nearMisses },
    mercy: pick(state, 'slowUntil'),
    bat: { bat: state.bat, seen: state.batsSeen },
    hunter: { hunter: state.hunter, dueAt: state.hunterDueAt },
    stunts: pick(state, 'acrobats'),
    together: pick(state, 'rescues'),
    sweets: pick(state, 'servings'),
    king: state.king,
    lateness: pick(state, 'duskAt'),
    cards: {
      ...pick(state, 'hand', 'duskAt', 'specials'),
      given: [],
      levels: {},
      memories: kept(pick(memories, ...(state.hand ?? []))),
    },
    midnight: pick(state, 'splits'),
    quarters: pick(state, 'quarters'),
    tempo: { ...pick(state, 'momentum', 'tempo'), stakes: [0, 0, 0, 0], surcharge: 0 },
    tag: pick(state, 'taggedAt', 'dashes', 'regrowing', 'nextPumpkin'),
  };
}
