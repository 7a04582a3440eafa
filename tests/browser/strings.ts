import { readdirSync, readFileSync } from 'node:fs';

/** The game's own loader needs Vite, which Playwright does not run. */
export function stringsOf(language) {
  const folder = new URL(`../../assets/text/${language}/`, import.meta.url);
  const files = readdirSync(folder).map((name) =>
    JSON.parse(readFileSync(new URL(name, folder), 'utf8')),
  );
  return Object.assign({}, ...files);
}
