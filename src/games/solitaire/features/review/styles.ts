import { css } from 'lit';

export const reviewStyles = css`
  .line {
    position: relative;
    display: flex;
    align-items: center;
    height: 28px;
    padding: 0 8px;
  }
  i {
    height: 10px;
    forced-color-adjust: none;
  }
  .won {
    background: var(--win);
  }
  .unknown {
    background: repeating-linear-gradient(135deg, #888 0 2px, #0000 2px 5px);
  }
  .lost {
    height: 4px;
    background: #d9453d;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    background: none;
    accent-color: var(--ink);
  }
  .where {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 1.5em;
    white-space: nowrap;
  }
  progress {
    flex: 1;
    width: 0;
    accent-color: var(--ink);
  }
  .buttons > [aria-label] {
    flex: none;
  }
  [aria-pressed='true'] {
    background: var(--ink);
    color: var(--paper);
  }
`;
