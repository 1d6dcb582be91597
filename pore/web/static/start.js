// The static edition's page mounts the card table itself, without Streamlit. The order matters.
import "./plain_address.js";
import "./opening.js";
import "./releases.js";
import { mount } from "../modules/main.js";

const landmark = document.createElement("main");
document.getElementById("root")?.append(landmark);
mount({ parentElement: landmark });
