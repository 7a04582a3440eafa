/** The options of a unit test that is left to `npm run test:long`. */
export const LONG = { tags: ['long'] };
