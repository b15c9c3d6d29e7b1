// A feature that the app does not have: it counts cheers.
import * as v from 'valibot';

async function cheer({ controller, preferences }) {
  const { signal } = new AbortController();
  const cheers = await controller.searcher.run('addOne', preferences.values.cheers, signal);
  preferences.change({ cheers });
}

const entry = (services, place) => ({
  label: `Cheer from ${place} (${services.preferences.values.cheers})`,
  run: () => cheer(services),
});

export const tinyJobs = {
  *addOne(count) {
    yield;
    return count + 1;
  },
};

export const tinyFeature = {
  game: 'solitaire',
  settings: { cheers: v.optional(v.number(), 0) },
  home: (services) => [{ ...entry(services, 'Home'), place: 'practice' }],
  menu: (services) => [entry(services, 'the menu')],
  result: (services) => ({ action: entry(services, 'the result'), note: 'Hooray.' }),
  renderSettings: ({ preferences }) => `${preferences.values.cheers} cheers so far`,
  link: {
    isIn: ({ hash }) => hash === '#cheer',
    follow: cheer,
    remove: (address) => (address.hash = ''),
  },
};
