/** @param {HTMLElement} button */
export default function printer(button) {
  button.onclick = () => print();
}
