import { expect } from 'chai';
import { LARGEST_MB, readBackup, readFile } from '../../../src/features/backup/file.ts';

const TEXT = await (await fetch('/test/fixtures/backup-v1.json')).text();

function utf16(text, littleEndian) {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++)
    view.setUint16(at * 2, text.charCodeAt(at), littleEndian);
  return view;
}
const read = async (bytes) => readBackup(await readFile(new Blob([bytes])), []);

describe('a backup saved again', () => {
  const SAVINGS = {
    'UTF-8 with a mark': `\ufeff${TEXT}`,
    'UTF-16LE': utf16(`\ufeff${TEXT}`, true),
    'UTF-16BE': utf16(`\ufeff${TEXT}`, false),
  };
  for (const [name, bytes] of Object.entries(SAVINGS)) {
    it(`as ${name} reads the same`, async () => {
      expect((await read(bytes)).games).to.eql(JSON.parse(TEXT).games);
    });
  }

  it('as UTF-16 with no mark is refused for that', async () => {
    expect(await read(utf16(TEXT, true))).to.eql({ fault: 'encoding' });
  });

  it('past the limit is refused unread', async () => {
    const file = new Blob([new Uint8Array(LARGEST_MB * 2 ** 20 + 1)]);
    expect(await readFile(file)).to.eql({ fault: 'tooLarge' });
  });
});
