@param String dart
@param String text
@param String look = null
<button type="button" class="${look}" data-key="${dart}" data-whole data-legal-as="MISS">${text}</button>
