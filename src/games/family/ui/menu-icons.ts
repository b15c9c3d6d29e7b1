export const MENU_ICONS = {
  rerun: 'M4 12a8 8 0 1 0 3-6.2M6 2.5V7h4.5m0 2.5v6l5-3z',
  scores: 'M5 4h14v16H5zm0 5h14m-7-5v16',
  rename: 'm4 20 1-5L16 4l4 4L9 19zm9-13 4 4',
  setup: 'M12 4a4 4 0 1 0 .01 0M5 20c0-7 14-7 14 0',
};
