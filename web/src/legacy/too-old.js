/** Says that the browser is too old, in ES5 and without the app's styles. The build fills in the text. */
(function () {
  var text = TEXT;
  var tags = navigator.languages || [navigator.language || navigator.userLanguage || ""];
  var language = "en";
  for (var index = tags.length - 1; index >= 0; index--) {
    var tag = tags[index].toLowerCase().split("-")[0];
    if (text[tag]) language = tag;
  }

  var sheets = document.querySelectorAll("link[rel=stylesheet]");
  for (var sheet = 0; sheet < sheets.length; sheet++) sheets[sheet].parentNode.removeChild(sheets[sheet]);
  document.documentElement.lang = language;
  document.documentElement.style.cssText = "background: #ffeec2; color: #2a1b4a";

  var main = document.createElement("main");
  main.style.cssText =
    "display: block; max-width: 32em; margin: 2em auto; padding: 0 1em; font: 18px/1.4 sans-serif";
  main.style.fontSize = Math.max(18, window.innerWidth / 50) + "px";
  text[language].forEach(function (line, place) {
    main.appendChild(document.createElement(place ? "p" : "h1")).textContent = line;
  });
  document.body.appendChild(main);
})();
