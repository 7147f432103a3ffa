/** Offers the browser's time zone. @param {HTMLSelectElement} zones */
export default function zone(zones) {
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...zones.options].some((option) => option.value === own)) zones.value = own;
}
