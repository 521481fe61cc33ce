export const ICONS = {
  away: "M14 3a9 9 0 1 0 7 12 8 8 0 0 1-7-12z",
  backspace: "M8 5h13v14H8l-6-7zM11.5 9l6 6M17.5 9l-6 6",
  bot: "M5 9h14v11H5zM12 9V4M9 13v2M15 13v2M2 13v3M22 13v3",
  chat: "M3 4h18v13H10l-5 4v-4H3z",
  check: "M4 13l5 5L20 6",
  clock: "M12 3a9 9 0 1 0 .01 0zM12 7v5l3 3",
  close: "M6 6l12 12M18 6L6 18",
  crowd: "M9 4a3.5 3.5 0 1 0 .01 0zM2 20c0-8 14-8 14 0zM16 4.5a3.3 3.3 0 0 1 0 6.4M18.5 14.5q3.5 1.5 3.5 5.5",
  crown: "M4 19L2 7l6 4 4-7 4 7 6-4-2 12z",
  ear: "M5.5 9a6.5 6.5 0 0 1 13 0c0 5-5.5 5-5.5 9a3.2 3.2 0 0 1-6.4 0M9.5 9a2.5 2.5 0 0 1 5 0M9.5 9c0 2 3 2.5 0 5",
  globe: "M12 3a9 9 0 1 0 .01 0zM3 12h18M12 3c-6 5-6 13 0 18 6-5 6-13 0-18",
  heart: "M12 20C-3 11 7 0 12 8c5-8 15 3 0 12z",
  help: "M8 8.5a4 4 0 1 1 6 3.5c-1.4.8-2 1.5-2 3M12 19.5v.01",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  mute: "M3 9v6h4l5 5V4L7 9zM16 9l6 6M22 9l-6 6",
  pause: "M8 5v14M16 5v14",
  peek: "M2 12q10-14 20 0-10 14-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0z",
  plus: "M5 12h14M12 5v14",
  reverse: "M8 3L4 7l4 4M4 7h10a6.5 6.5 0 0 1 0 13H7",
  scores: "M5 20v-8M12 20V4M19 20V9",
  share: "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  spark: "M13 2L4 14h7l-1 8 10-13h-7z",
  speak: "M3 9v6h4l5 5V4L7 9zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  steal: "M2 9q5-4 10 0 5-4 10 0 0 8-6 8l-4-3-4 3q-6 0-6-8zM6 11.5h2M16 11.5h2",
  switch: "M7 20V4M3 8l4-4 4 4M17 4v16M13 16l4 4 4-4",
  turn: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
  tv: "M3 5h18v12H3zM8 21h8",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name, label }: { name: IconName; label?: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d={ICONS[name]} />
    </svg>
  );
}
