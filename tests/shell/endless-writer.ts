// A program that saves in the folder it is given until it is killed or a write fails. It prints
// "NAME NUMBER" for each save that it would have told a player of.
import { writeSync } from 'node:fs';
import { join } from 'node:path';
import { documentFiles } from '../../electron/document-files';
import { shelfFiles } from '../../electron/shelf-files';

const [folder, first = '0'] = process.argv.slice(2) as [string, string?];
const [documents, shelf] = [documentFiles(folder), shelfFiles(join(folder, 'shelf'))];
const padding = 'boo'.repeat(20_000);

for (let number = Number(first); ; number++) {
  const text = JSON.stringify({ number, padding });
  const name = ['profile', 'scores-arcade-normal', 'game-night', 'replay'][number % 4]!;
  if (name === 'replay') shelf.write(name, Buffer.from(text));
  else documents.write(name, text);
  writeSync(process.stdout.fd, `${name} ${number}\n`);
}
