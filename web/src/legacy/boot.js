/** The page's only script. It is ES5, so that any browser gets an answer. The build fills in the addresses. */
(function () {
  function has(feature) {
    return window.CSS && CSS.supports && CSS.supports("(" + feature + ")");
  }

  function add(tag, fields) {
    var element = document.createElement(tag);
    for (var name in fields) element[name] = fields[name];
    // There are no words yet to say that a file did not come.
    element.onerror = function () {
      setTimeout(location.reload.bind(location), 3000);
    };
    document.head.appendChild(element);
  }

  function start() {
    add("script", { type: "module", src: APP_SCRIPT });
  }

  function polyfill() {
    add("script", { src: LEGACY_SCRIPT, onload: start });
  }

  // Chromium 111, Safari 16.2 and Firefox 121 are the first with both.
  if (has("color:color-mix(in srgb,red,red)") && has("selector(:has(a))")) start();
  // The first came with Chromium 83, and the second with Safari 15 and Firefox 89.
  else if (has("contain-intrinsic-size:1px") || has("aspect-ratio:1"))
    add("link", { rel: "stylesheet", id: "legacy", href: LEGACY_STYLES, onload: polyfill });
  else add("script", { src: TOO_OLD_SCRIPT });
})();
