// Installs the styles, the card faces and the modules, once for each load of the page.
export default async function ({ data: [assets] }) {
  const shared = (window.pore ??= {});
  const version = JSON.stringify(assets);
  if (shared.version) {
    if (shared.version !== version) location.reload(); // The server was upgraded.
    return;
  }
  shared.version = version;

  const style = document.createElement("style");
  style.textContent = assets.styles;
  document.head.append(style);
  const icon = `data:image/svg+xml,${encodeURIComponent(assets.icon)}`;
  document.querySelector('link[rel~="icon"]')?.setAttribute("href", icon);
  const sprite = document.createElement("div");
  sprite.className = "p-sprite";
  sprite.ariaHidden = "true";
  sprite.innerHTML = assets.sprite;
  document.body.append(sprite);

  // Streamlit serves no files of ours, so the modules import each other from blobs.
  const urls = {};
  const urlOf = (name) => {
    const linked = () => assets.modules[name].replace(/\.\/\w+\.js(?=";)/g, urlOf);
    return (urls[name] ??= URL.createObjectURL(new Blob([linked()], { type: "text/javascript" })));
  };
  shared.mount = (await import(urlOf("./main.js"))).mount;
  if (shared.component) shared.mount(shared.component);
}
