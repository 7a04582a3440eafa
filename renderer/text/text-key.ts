import type menus from '../../assets/text/en/menus.json';
import type problems from '../../assets/text/en/problems.json';

type WithoutPlural<Key> = Key extends `${infer Stem}_${string}` ? Stem : Key;

/** English is the reference: a key that it lacks does not compile. */
export type TextKey = WithoutPlural<keyof typeof menus | keyof typeof problems>;
