"""The only part that imports Streamlit: the server, the routes and the card table.

These places rely on what Streamlit does not promise, and each says why. Check them before raising
its version, and run tests/browser/test_streamlit.py.

- routes.py reads the names of its scripts from its page, and refuses to start if there are none.
- server.py replaces its lookup of this machine's outside address.
- web/modules/streamlit.js keeps Back and Forward from it, and closes its outage dialog.
- web/styles/base.css fixes the colour of its scrollbars.
- .streamlit/config.toml sets two hidden options.
"""

COPY_HEADER = "X-Pore"  # on the first page, so that a second `pore` knows a running copy
