import { describe, expect, test } from 'vitest';
import { invitationLink, readInvitation, writeInvitation } from '../../src/relay/invitation.ts';

const SECRET = '00112233445566778899aabbccddeeff';

describe('an invitation', () => {
  const code = writeInvitation(SECRET);
  const link = invitationLink('https://cards.example/app/#old', SECRET);

  test.each([
    code,
    link,
    ` ${code.toUpperCase()}\r\n`,
    `Come and play! ${link} See you`,
    `Here are 2 ways: "${code}".`,
    `<${link}>`,
    `${link.slice(0, 50)}\n${link.slice(50)}`,
    `\ufeff${code.replaceAll('-', '\u2013')}\u200b`,
    encodeURIComponent(link),
    writeInvitation(SECRET, 1),
  ])('is read from %j', (text) => expect(readInvitation(text)).toEqual({ secret: SECRET }));

  test('says so if it is cut off, anywhere', () => {
    for (let lost = 1; lost <= code.length; lost++)
      expect(readInvitation(link.slice(0, -lost)), `${lost}`).toEqual({ fault: 'cutOff' });
  });

  test.each([
    [code.replace('00', '01'), 'altered'],
    [code.replace('00', '0'), 'altered'],
    [writeInvitation(SECRET, 3), 'newer'],
    ['https://cards.example/app/#table', 'cutOff'],
    ['https://cards.example/app/?deal=4', 'notAnInvitation'],
    ['', 'notAnInvitation'],
    [code.padEnd(5000), 'notAnInvitation'],
  ])('names the fault %#', (text, fault) => expect(readInvitation(text)).toEqual({ fault }));
});
