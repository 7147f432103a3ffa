@import dev.scorebook.web.Visit
@param Visit v
<p><progress aria-label="${v.t("Restoring", "복원 중")}"></progress> <strong>${v.t("Restoring…", "복원하는 중…")}</strong></p>
<p class="muted">${v.t("Years of games can take a few minutes. If Scorebook is closed meanwhile, start it again: nothing is lost.",
  "기록이 많으면 몇 분 걸립니다. 도중에 Scorebook이 꺼지면 다시 켜세요. 잃는 것은 없습니다.")}</p>
