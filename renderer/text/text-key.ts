import type english from '../../assets/text/en.json';

type WithoutPlural<Key> = Key extends `${infer Stem}_${string}` ? Stem : Key;

/** English is the reference: a key that it lacks does not compile. */
export type TextKey = WithoutPlural<keyof typeof english>;
