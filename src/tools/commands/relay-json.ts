// Prints the relay.json for the variable RELAY, as the Pages workflow needs it.
import { LONGEST_RELAY, isBlockedOnHttps, parseRelay } from '../../relay/address.ts';
import { UsageError, allowWords, runCommand } from '../terminal/arguments.ts';

const USAGE = 'RELAY=wss://[USER:PASSWORD@]HOST[:PORT][/PATH] npm run -s relay-json';
/** None repeats the value, which may hold a password. */
const FAULTS = {
  notAnAddress: 'RELAY is not an address. In a password, write / ? # % as %2F %3F %23 %25.',
  notWebSocket: 'RELAY has to be the broker’s WebSocket address, which starts with wss://.',
  tooLong: `RELAY is longer than ${LONGEST_RELAY} bytes.`,
};

await runCommand(USAGE, [], ({ words }) => {
  allowWords(words, 0);
  const relay = parseRelay(process.env.RELAY ?? '');
  if ('fault' in relay) throw new UsageError(FAULTS[relay.fault]);
  if (isBlockedOnHttps(relay))
    throw new UsageError('RELAY has to start with wss://, since a page on HTTPS cannot use ws://.');
  console.log(JSON.stringify(relay));
});
