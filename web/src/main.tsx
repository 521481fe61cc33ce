import "./ui/theme.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./App";
import { loadFirstLanguage } from "./browser/language";
import { isOnTv, readRoute } from "./browser/routes";
import { surviveTranslation } from "./browser/translation";

const RETRY_MS = 3000;

const root = document.getElementById("app");
if (root) {
  surviveTranslation(root);
  loadFirstLanguage(isOnTv(readRoute(location.hash))).then(
    () => render(<App />, root),
    // There are no words yet to say so, and a browser does not fetch a failed module twice.
    () => setTimeout(() => location.reload(), RETRY_MS),
  );
}
