/** The names of things. Resources and buildings are named as their drawings are. */

export const RESOURCES = ['water', 'gas', 'ore'] as const;
export type Resource = (typeof RESOURCES)[number];

export const GOODS = ['sweets', ...RESOURCES] as const;
export type Good = (typeof GOODS)[number];
export type Goods = Record<Good, number>;

export type Depth = 'surface' | 'deep';

/** One resource at one depth. The extractor that works a seam goes by the same name. */
export type Seam = `${Resource}-${Depth}`;

export const SEAM_PARTS = {
  'water-surface': { resource: 'water', depth: 'surface' },
  'gas-surface': { resource: 'gas', depth: 'surface' },
  'ore-surface': { resource: 'ore', depth: 'surface' },
  'water-deep': { resource: 'water', depth: 'deep' },
  'gas-deep': { resource: 'gas', depth: 'deep' },
  'ore-deep': { resource: 'ore', depth: 'deep' },
} as const satisfies Record<Seam, { resource: Resource; depth: Depth }>;

export const SEAMS = Object.keys(SEAM_PARTS) as Seam[];

export const BUILDING_KINDS = ['probe', ...SEAMS, 'planter', 'lantern'] as const;
export type BuildingKind = (typeof BUILDING_KINDS)[number];

/** What can be done to a parcel. */
export const WORKS = [...BUILDING_KINDS, 'demolish'] as const;
export type Work = (typeof WORKS)[number];

/** Of each pair a night may have one. */
export const UPGRADE_PAIRS = [
  ['sieves', 'drills'],
  ['baskets', 'wings'],
  ['mirrors', 'gourds'],
] as const;
export const UPGRADES = UPGRADE_PAIRS.flat();
export type Upgrade = (typeof UPGRADES)[number];

/** To the camp, and to each beacon in the order of lighting. */
export const TRIPS = ['trip-0', 'trip-1', 'trip-2', 'trip-3', 'trip-4'] as const;

export const PURCHASES = ['courier', ...UPGRADES, ...TRIPS] as const;
export type Purchase = (typeof PURCHASES)[number];

/** All that the wheel offers. */
export type Order = Work | Purchase;

export type Refusal =
  | 'no-hero'
  | 'occupied'
  | 'nothing-here'
  | 'already-probed'
  | 'not-probed'
  | 'no-deposit'
  | 'no-more-wisps'
  | 'owned'
  | 'ruled-out'
  | 'not-lit'
  | 'no-hearth'
  | 'here-already'
  | `needs-${Good}`;

export const SCENERIES = ['hedges', 'clearing', 'pond', 'marsh', 'graveyard'] as const;
export type Scenery = (typeof SCENERIES)[number];

/** In the order in which they teach the game. */
export const GOAL_NAMES = [
  'eat',
  'probe',
  'mine',
  'collect',
  'pump',
  'first-beacon',
  'grow',
  'lantern',
  'travel',
  'courier',
  'upgrade',
  'repel',
  'drive-off',
  'dig-deep',
  'all-beacons',
] as const;
export type GoalName = (typeof GOAL_NAMES)[number];

export function isWork(action: string): action is Work {
  return WORKS.some((work) => work === action);
}

export function isPurchase(action: string): action is Purchase {
  return PURCHASES.some((purchase) => purchase === action);
}

export function isTrip(action: string): action is (typeof TRIPS)[number] {
  return TRIPS.some((trip) => trip === action);
}

export function isUpgrade(order: Order): order is Upgrade {
  return UPGRADES.some((upgrade) => upgrade === order);
}

export function isSeam(kind: Order): kind is Seam {
  return kind in SEAM_PARTS;
}

/** A record with an entry for each of the names. */
export function tableOf<Name extends string, Value>(
  names: readonly Name[],
  valueOf: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, valueOf(name)])) as Record<Name, Value>;
}
