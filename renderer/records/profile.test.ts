import { expect, test } from 'vitest';
import { playerName } from './profile';

test.each([
  ['Wednesday Ada🎃', 'Wednesday Ada'],
  ['Wednesday Ad🎃', 'Wednesday Ad🎃'],
  ['Les Addams 👩‍👩‍👧', 'Les Addams '],
  ['Morticia et 🇫🇷', 'Morticia et '],
])('%s is cut between characters', (name, kept) => {
  expect(playerName.parse(name)).toBe(kept);
});

test.each([
  ['Wednesday Ada🎃', 'Wednesday Ada'],
  ['Les Addams 👩‍👩‍👧', 'Les Addams 👩'],
  ['Les Addams👩‍👩‍👧', 'Les Addams👩'],
])('%s, as an earlier release cut and stored it, opens without the stump', (name, kept) => {
  expect(playerName.parse(name.slice(0, 14))).toBe(kept);
});
