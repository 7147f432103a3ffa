@import gg.jte.Content
@param String address
@param Content fields
@param String trigger = "input delay:250ms, submit"
@param String part = "#view"
@param String also = null
@param String role = null
<%-- A change to a field draws that part of the page again, and goes into the address. --%>
<form class="inline" role="${role}" hx-get="${address}" hx-trigger="${trigger}" hx-select="${part}" hx-select-oob="${also}" hx-target="${part}" hx-swap="outerHTML" hx-replace-url="true">
  ${fields}
</form>
