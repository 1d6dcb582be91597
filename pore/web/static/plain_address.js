// A page's file is learn.html, and its address is /learn, as in the server edition.

const path = location.pathname.replace(/\/index\.html$/, "/").replace(/\.html$/, "");
if (path !== location.pathname) history.replaceState(null, "", path + location.search + location.hash);
