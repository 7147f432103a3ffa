@import dev.scorebook.files.backup.SavedBackup
@import dev.scorebook.web.AdminPages
@import dev.scorebook.web.Visit
@import java.util.Locale
@param Visit v
@param AdminPages.Automatic backups
<section class="card" id="automatic-backups">
  <h2>${v.t("Automatic backups", "자동 백업")}</h2>
  @if(backups.folder() == null)
    <p><strong>${v.t("They are switched off.", "꺼져 있습니다.")}</strong></p>
  @else
    @if(backups.failure() != null)
      <form data-api="POST /admin/backups">
        <p><strong>${v.t("The backup of {0} failed. It is tried again every few minutes.", "{0} 백업에 실패했습니다. 몇 분마다 다시 시도합니다.", v.when(backups.failure().at()))}</strong></p>
        @template.parts.alert(v = v, text = v.t(backups.failure().cause()))
        <p><button>${v.t("Try again now", "지금 다시 시도")}</button></p>
      </form>
    @endif
    <p>
      <strong>${backups.saved().isEmpty() ? v.t("There is none yet.", "아직 없습니다.") : v.t("The newest is of {0}.", "최근 백업: {0}.", v.when(backups.saved().get(0).madeAt()))}</strong>
      ${v.t("One is made each day on which anything changed, and when you stop Scorebook.", "바뀐 내용이 있으면 하루에 한 번, 그리고 Scorebook을 끌 때 만듭니다.")}
    </p>
    <details>
      <summary>${v.t("All of them ({0})", "모두 보기 ({0}개)", backups.saved().size())}</summary>
      <p class="muted">
        ${v.t("The last seven are kept, and the last of each of twelve months.", "최근 7개와, 열두 달 동안 달마다 마지막 것을 보관합니다.")}
        ${v.t("Their folder:", "폴더:")} <code>${backups.folder().toString()}</code>
      </p>
      @for(SavedBackup backup : backups.saved())
        <form class="inline" method="post" action="/api/v1/admin/backups/${backup.name()}">
          <span class="grow">
            <strong>${v.when(backup.madeAt())}</strong><br>
            <span class="muted">
              ${String.format(Locale.ROOT, "%,.1f MB", Math.max(0.1, backup.bytes() / 1e6))}
              @if(backup.beforeUpgrade())· ${v.t("before an upgrade", "업그레이드 전")}@endif
            </span>
          </span>
          @template.parts.csrf(v = v)
          <button aria-label="${v.t("Download {0}", "{0} 내려받기", v.when(backup.madeAt()))}">${v.t("Download", "내려받기")}</button>
        </form>
      @endfor
    </details>
  @endif
</section>
