@import dev.scorebook.web.Visit
@param Visit v
<p>${v.t("To start it again, double-click Scorebook in the folder that you unpacked.", "다시 켜려면 압축을 푼 폴더에서 Scorebook을 더블클릭하세요.")}</p>
<p class="muted">${v.t("If you started it with a command, run that again.", "명령어로 켰다면 그 명령어를 다시 실행하세요.")}</p>
