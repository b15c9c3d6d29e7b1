import { describe, expect, test } from 'vitest';
import { parseRelay } from '../../src/relay/address.ts';
import {
  invitationLink,
  invitationTo,
  readInvitation,
  writeInvitation,
} from '../../src/relay/invitation.ts';

const SECRET = '00112233445566778899aabbccddeeff';

describe('an invitation', () => {
  const code = writeInvitation(SECRET);
  const link = invitationLink('https://cards.example/app/#old', { secret: SECRET });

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
    [writeInvitation(`${SECRET}-whatever`, 4), 'newer'],
    ['https://cards.example/app/#table', 'cutOff'],
    ['https://cards.example/app/?deal=4', 'notAnInvitation'],
    ['', 'notAnInvitation'],
    [code.padEnd(5000), 'notAnInvitation'],
  ])('names the fault %#', (text, fault) => expect(readInvitation(text)).toEqual({ fault }));
});

describe('an invitation that names its relay', () => {
  const relay = { relay: 'wss://broker.example:8884/Mqtt', username: 'Zoë', password: ' p/W#-1' };
  const invitation = { secret: SECRET, relay };
  const code = invitationTo(invitation);
  const link = invitationLink('https://cards.example/', invitation);

  test.each([
    code,
    code.toUpperCase(),
    `Come! ${link} See you`,
    `"${code}".`,
    link.replace(/.{40}/g, '$&\n'),
  ])('is read whole from form %#', (text) => expect(readInvitation(text)).toEqual(invitation));

  test('is never taken for another if it is cut off or altered', () => {
    for (let lost = 1; lost <= code.length; lost++)
      expect(readInvitation(link.slice(0, -lost)), `${lost}`).toEqual({ fault: 'cutOff' });
    expect(readInvitation(code.slice(0, 50) + code.slice(51))).toEqual({ fault: 'altered' });
    const script = invitationTo({ secret: SECRET, relay: { relay: 'javascript://x' } });
    expect(readInvitation(script)).toEqual({ fault: 'altered' });
  });
});

test.each([
  [[' broker.example:8884/mqtt '], { relay: 'wss://broker.example:8884/mqtt' }],
  [['HTTPS://Broker.example#x'], { relay: 'wss://broker.example/' }],
  [['ws://a:b%40@host'], { relay: 'ws://host/', username: 'a', password: 'b@' }],
  [
    ['wss://good.example@evil.example', 'u ', 'p'],
    { relay: 'wss://evil.example/', username: 'u', password: 'p' },
  ],
  [['wss://br\u043eker.example'], { relay: expect.stringContaining('//xn--') }],
  [['mqtts://broker.example:8883'], { fault: 'notWebSocket' }],
  [[''], { fault: 'notAnAddress' }],
  [['my broker'], { fault: 'notAnAddress' }],
  [['wss://a:100%@host'], { fault: 'notAnAddress' }],
  [['host', 'u', 'p'.repeat(400)], { fault: 'tooLong' }],
])('a relay typed as %j', (given, relay) => expect(parseRelay(...given)).toEqual(relay));
