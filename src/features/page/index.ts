import type { Feature } from '../../ui/feature.ts';
import { closeDialogsOnBack } from '../../ui/services/back-button.ts';
import { followLinks } from './links.ts';

/** For a game that has the page to itself: the address, the Back button and the browser's colours. */
export const page: Feature = {
  start(services, element) {
    element.addEventListener('kc-theme', ({ detail: { color } }) => {
      document.documentElement.style.background = color;
      for (const meta of document.getElementsByName('theme-color'))
        meta.setAttribute('content', color);
    });
    followLinks(services, element);
    closeDialogsOnBack(services.dialogs);
  },
};
