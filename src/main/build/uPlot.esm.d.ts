/** The server has it beside the scripts. */
export { default } from "uplot";
