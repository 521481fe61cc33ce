import "./ui/theme.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./App";
import { loadFirstLanguage } from "./browser/language";
import { isOnTv, readRoute } from "./browser/routes";
import { surviveTranslation } from "./browser/translation";

const RETRY_MS = 3000;

// Most devices have no arrow keys, so what follows a remote's is fetched at the first press.
addEventListener("keydown", (event) => {
  if (/^Arrow/.test(event.key))
    import("./browser/remote").then(
      (remote) => remote.follow(event),
      () => {},
    );
});

const root = document.getElementById("app");
if (root) {
  surviveTranslation(root);
  loadFirstLanguage(isOnTv(readRoute(location.hash))).then(
    () => render(<App />, root),
    // There are no words yet to say so, and a browser does not fetch a failed module twice.
    () => setTimeout(() => location.reload(), RETRY_MS),
  );
}
