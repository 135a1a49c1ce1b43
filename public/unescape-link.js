// Some programs escape the `#` of a link, so that a static host answers with its 404 page. This leads on to the game.
if (location.pathname.includes("%23")) location.replace(location.origin + location.pathname.replace("%23", "#"));
