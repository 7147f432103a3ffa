@import dev.scorebook.club.players.Role
@import dev.scorebook.web.Visit
@param Visit v
@param Role chosen
<label>${v.t("Role", "역할")}
  <select name="role">
    @for(Role role : Role.values())
      <option value="${role.id()}" selected="${role == chosen}">${v.t(role.title())}</option>
    @endfor
  </select>
</label>
