import 'kings-corner';
import 'kings-corner/locales/es';

const game = document.createElement('kc-game');
game.deal = 1;
game.addEventListener('kc-move', ({ detail }) => {
  document.querySelector('output')!.value = `${detail.deal}: ${detail.moves.join(' ')}`;
  // @ts-expect-error -- only the end of a game has this
  void detail.elapsed;
});
document.body.append(game);
