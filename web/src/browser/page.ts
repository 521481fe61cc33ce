import { useEffect, useLayoutEffect } from "preact/hooks";
import { useStored } from "./storage";

/** Hooks that reach outside the app's own elements: the theme, the title, the focus and the screen. */

export type Theme = "auto" | "light" | "dark";

const night = matchMedia("(prefers-color-scheme: dark)");

export function useTheme(): void {
  const [theme] = useStored<Theme>("theme", "auto");
  useLayoutEffect(() => {
    const paint = () => {
      document.documentElement.dataset.theme = theme === "auto" ? (night.matches ? "dark" : "light") : theme;
    };
    paint();
    night.addEventListener("change", paint);
    return () => night.removeEventListener("change", paint);
  }, [theme]);
}

export function usePage(title: string, game?: string, tv?: boolean): void {
  useLayoutEffect(() => {
    document.title = title;
    document.documentElement.dataset.game = game ?? "";
    document.documentElement.toggleAttribute("data-tv", Boolean(tv));
  }, [title, game, tv]);
}

/** When a screen goes and takes the focus with it, the keyboard carries on from the new screen's top. */
export function useRestoreFocus(): void {
  useEffect(() => {
    if (document.activeElement === document.body)
      document.querySelector("main")?.focus({ preventScroll: true });
  });
}

/** Keeps the screen on where the browser allows it, which is only over https. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null | undefined> = Promise.resolve(null);
    const hold = () => {
      lock = lock.then((held) =>
        document.hidden || held?.released === false ? held : navigator.wakeLock?.request().catch(() => null),
      );
    };
    // A hidden page loses the lock, and Safari grants it only after a tap.
    const chances = ["visibilitychange", "click"];
    hold();
    for (const chance of chances) document.addEventListener(chance, hold);
    return () => {
      for (const chance of chances) document.removeEventListener(chance, hold);
      void lock.then((held) => held?.release());
    };
  }, []);
}
