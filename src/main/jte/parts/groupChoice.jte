@import dev.scorebook.club.groups.Group
@import dev.scorebook.web.Visit
@import java.util.List
@param Visit v
@param List<Group> groups
@param String chosen
@param String none
@if(!groups.isEmpty())
  <label>${v.t("Group", "모임")}
    <select name="group" id="group">
      <option value="">${none}</option>
      @for(Group group : groups)<option value="${group.id().toString()}" selected="${group.id().toString().equals(chosen)}">${group.name()}</option>@endfor
    </select>
  </label>
@endif
