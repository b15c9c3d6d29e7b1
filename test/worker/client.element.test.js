import { expect } from 'chai';
import { dealSolitaire } from '../../src/games/solitaire/rules/rules.ts';
import { solve } from '../../src/games/solitaire/search/solver.ts';
import { complete } from '../../src/core/task.ts';
import { SearchClient } from '../../src/worker/client.ts';
import { withGlobal } from '../support/mount.js';

const state = dealSolitaire(4);
const solution = complete(solve(state));
const { signal } = new AbortController();

let client;
let told;
const source = {
  spawnWorker: () => new Worker('/src/entries/worker.ts', { type: 'module' }),
  loadJobs: async () => (await import('../../src/games/jobs.ts')).jobs,
};
const listener = { available: (yes) => told.push(yes), threw: (error) => told.push(error.name) };
beforeEach(() => {
  told = [];
  client = new SearchClient(source, listener);
});
afterEach(() => client.stop());

const WORKERS = {
  'a worker': Worker,
  'no workers': undefined,
  'a worker that is forbidden at once': class {
    constructor() {
      throw new DOMException('Forbidden', 'SecurityError');
    }
  },
  'a worker that fails as it starts': class extends Worker {
    constructor() {
      super(URL.createObjectURL(new Blob(['throw new Error()'], { type: 'text/javascript' })));
    }
  },
};

for (const [name, worker] of Object.entries(WORKERS)) {
  describe(`searching with ${name}`, () => {
    const test = (title, body) => it(title, () => withGlobal('Worker', worker, body));

    test('gives the solver’s own result, to each question its own', async () => {
      const asked = [client.run('solve', state, signal), client.run('isStuck', state, signal)];
      expect(await Promise.all(asked)).to.eql([solution, false]);
    });

    test('cancels one search and answers the next', async () => {
      const cancel = new AbortController();
      const asked = [client.run('solve', state, cancel.signal), client.run('solve', state, signal)];
      cancel.abort();
      expect(await Promise.all(asked)).to.eql([undefined, solution]);
    });

    test('tells of a search that throws, and answers the next', async () => {
      expect(await client.run('solve', null, signal)).to.equal(undefined);
      expect(told).to.eql(['TypeError']);
      expect(await client.run('isStuck', state, signal)).to.equal(false);
    });

    test('stops, and starts again', async () => {
      const stopped = client.run('solve', state, signal);
      client.stop();
      expect(await stopped).to.equal(undefined);
      expect(await client.run('solve', state, signal)).to.eql(solution);
    });
  });
}

describe('the page', () => {
  it('says when the searches do not load, and tries until they do', async () => {
    const addresses = ['/missing.js', '/src/entries/worker.ts'];
    const flaky = {
      spawnWorker: () => new Worker(addresses.shift(), { type: 'module' }),
      loadJobs: () => import('/missing.js'),
    };
    client = new SearchClient(flaky, listener);
    expect(await client.run('solve', state, signal)).to.eql(solution);
    expect(told).to.eql([false, true]);
  });

  it('leaves the search to one worker, which is ended by stop()', async () => {
    const events = [];
    class Watched extends Worker {
      constructor(...given) {
        super(...given);
        events.push('started');
        this.addEventListener('message', () => events.push('answered'));
      }
      terminate() {
        events.push('ended');
        super.terminate();
      }
    }
    await withGlobal('Worker', Watched, async () => {
      await client.run('solve', state, signal);
      await client.run('solve', state, signal);
      client.stop();
    });
    expect(events).to.eql(['started', 'answered', 'answered', 'ended']);
  });
});
