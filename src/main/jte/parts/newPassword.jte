@import dev.scorebook.club.players.Accounts
@import dev.scorebook.web.Visit
@param Visit v
@param String label
<label>${v.t("{0} ({1} characters or more)", "{0} ({1}자 이상)", label, Accounts.SHORTEST_PASSWORD)}
  <input name="password" type="password" required minlength="${Accounts.SHORTEST_PASSWORD}" autocomplete="new-password">
</label>
