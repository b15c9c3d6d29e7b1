import 'kings-corner/react';
import type { KcGame } from 'kings-corner/react';
import { StrictMode, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const game = useRef<KcGame>(null);
  const [played, setPlayed] = useState('');
  return (
    <>
      <output>{played}</output>
      <kc-game
        ref={game}
        deal={1}
        theme="dark"
        storage-key="react"
        onkc-move={({ detail }) => setPlayed(`${detail.deal}: ${game.current?.moves.join(' ')}`)}
      />
    </>
  );
}

createRoot(document.querySelector('main')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

// @ts-expect-error -- there is no such game
void (<kc-game game="poker" />);
