// Streamlit sends these lines whenever it connects. If the server has been upgraded, so is the page.
if (document.documentElement.dataset.files !== "$files") await new Promise(() => location.reload());
export default (await import(new URL("$files/modules/main.js", location.href))).mount;
