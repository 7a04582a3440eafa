import { CLIMBER, LEAPER, WALKER, type Abilities } from '../maze/moves';

/** What a hero can do about heights, and whether it shrugs off the first hit of each life. */
export const BUILDS = {
  plain: { abilities: WALKER, isTough: false },
  nimble: { abilities: LEAPER, isTough: false },
  climber: { abilities: CLIMBER, isTough: false },
  heavy: { abilities: WALKER, isTough: true },
} satisfies Record<string, { abilities: Abilities; isTough: boolean }>;

export type Build = keyof typeof BUILDS;

/** Those that a player chooses from. On level ground everyone is plain. */
export const CHOSEN_BUILDS = ['nimble', 'climber', 'heavy'] as const satisfies Build[];
export type ChosenBuild = (typeof CHOSEN_BUILDS)[number];
