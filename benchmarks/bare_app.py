"""The baseline: one button, run from the project's root and so with Pore's own settings."""

import streamlit as st

st.session_state.clicks = st.session_state.get("clicks", 0) + st.button("Click")
st.text(f"Clicks: {st.session_state.clicks}")
